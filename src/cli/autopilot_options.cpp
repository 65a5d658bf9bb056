#include "cli/autopilot_options.h"

#include <getopt.h>

#include <algorithm>
#include <limits>
#include <thread>
#include <vector>

#include "formats/options.h"

namespace snake {
namespace {

constexpr std::uint32_t lastSeed = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint32_t mostThreads = 1024;

std::vector<option> longOptions() {
  std::vector<option> options;
  const auto add = [&](const char* name, int argument) {
    options.push_back({name, argument, nullptr, 0});
  };
  for (const char* name : {"games", "seed", "threads"}) add(name, required_argument);
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the names are string literals.
  for (const Option& each : snake::options())
    if (each.changesTheGame()) add(each.name.data(), required_argument);
  for (const char* name : {"trace", "help"}) add(name, no_argument);
  add(nullptr, no_argument);
  return options;
}

std::string noSuchOption(const std::string& word) { return "there is no option \"" + word + '"'; }

std::expected<std::vector<Field>, std::string> fieldsOf(int argc, char** argv) {
  const std::vector<option> options = longOptions();
  std::vector<Field> fields;
  int index = 0;
  int found = 0;
  while ((found = getopt_long(argc, argv, ":h", options.data(), &index)) != -1) {
    const std::string word = argv[optind - 1];
    if (found == ':') return std::unexpected(word + " needs a value");
    if (found == '?') {
      const std::string name = optopt == 0 ? word : std::string{'-', static_cast<char>(optopt)};
      return std::unexpected(noSuchOption(name));
    }
    const char* name = found == 'h' ? "help" : options[static_cast<std::size_t>(index)].name;
    fields.push_back({name, optarg == nullptr ? "" : optarg});
  }
  if (optind < argc) return std::unexpected(noSuchOption(argv[optind]));
  return fields;
}

Assignment assignCount(std::uint32_t& count, std::string_view value, std::uint32_t lowest,
                       std::uint32_t highest) {
  const auto number = numberFrom<std::uint32_t>(tidied(value));
  if (!number || *number < lowest || *number > highest) {
    return std::unexpected(std::to_string(lowest) + " – " + std::to_string(highest));
  }
  count = *number;
  return {};
}

Assignment assign(AutopilotOptions& options, const Field& field) {
  const auto& [name, value] = field;
  if (name == "games") return assignCount(options.games, value, 1, lastSeed);
  if (name == "seed") return assignCount(options.firstSeed, value, 0, lastSeed);
  if (name == "threads") return assignCount(options.threads, value, 1, mostThreads);
  if (name != "trace" && name != "help") return assignSetting(options.settings, name, value);
  (name == "trace" ? options.traces : options.wantsHelp) = true;
  return {};
}

}  // namespace

std::expected<AutopilotOptions, std::string> parseAutopilotOptions(int argc, char** argv) {
  auto fields = fieldsOf(argc, argv);
  if (!fields) return std::unexpected(fields.error());
  std::ranges::stable_partition(*fields, [](const Field& field) { return field.name == "preset"; });

  AutopilotOptions options;
  options.threads = std::max(1U, std::thread::hardware_concurrency());
  for (const Field& field : *fields) {
    if (const Assignment assigned = assign(options, field); !assigned) {
      return std::unexpected("--" + field.name + " cannot be \"" + field.value +
                             "\"; allowed: " + assigned.error());
    }
  }
  if (!isPlayable(options.settings)) {
    const std::string side = std::to_string(smallestMazeSide);
    return std::unexpected("a maze needs a board of at least " + side + 'x' + side);
  }
  if (options.games - 1 > lastSeed - options.firstSeed) {
    return std::unexpected("--seed and --games run past the last seed, " +
                           std::to_string(lastSeed));
  }
  return options;
}

std::string autopilotUsage() {
  std::string usage = R"(Usage: snake autopilot [OPTION...]

Lets the autopilot play, and prints its wins, its mean moves and its time per move.

  --games N      How many games to play (1)
  --seed N       The first game's seed; the others follow on from it (1)
  --threads N    How many games to play at once (one for each core)
  --trace        Print instead a line of JSON for each game, in seed order:
                 {"width", "height", "body", "food", "moves"}
  --preset NAME  Start from a preset's settings (classic)

Settings are as in the page's address. These are the defaults:

)";
  for (const Option& each : options()) {
    if (each.kind != Option::Kind::setting) continue;
    const std::string_view name = each.name;
    const std::string value = settingText(Settings{}, name);
    usage += "  --" + std::string(name) + ' ' + (value.empty() ? "\"\"" : value) + '\n';
  }
  return usage + R"(
Example: snake autopilot --preset pocket --size 30x30 --games 300 --seed 1

Exits with 1 if a guaranteed game was lost, and with 2 for bad usage.
)";
}

}  // namespace snake
