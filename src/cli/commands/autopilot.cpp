// `snake autopilot`: lets the autopilot play seeded games, and prints how it did.
#include <limits>
#include <memory>
#include <thread>

#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/in_parallel.h"
#include "cli/output.h"
#include "cli/summary.h"
#include "formats/text.h"

namespace snake {
namespace {

constexpr std::uint32_t lastSeed = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint32_t mostThreads = 1024;

struct Request {
  std::uint32_t games = 1;
  std::uint32_t firstSeed = 1;
  std::uint32_t threads = std::max(1U, std::thread::hardware_concurrency());
  bool traces = false;
};

void play(const Request& request, const Settings& settings) {
  if (request.games - 1 > lastSeed - request.firstSeed)
    throw CLI::ValidationError("--seed and --games run past the last seed, " +
                               std::to_string(lastSeed));

  Summary summary;
  std::vector<std::string> lostSeeds;
  const auto showPlayed = [&](std::uint32_t games) {
    showProgress("Played " + std::to_string(games) + " of " + std::to_string(request.games));
  };
  const auto playGame = [&](std::uint32_t game) {
    return playTrial({settings, request.firstSeed + game}, request.traces);
  };
  const auto report = [&](std::uint32_t game, const Trial& trial) {
    showProgress("");
    print(trial.trace);
    summary.add(trial);
    if (trial.wasGuaranteed && trial.end != End::won)
      lostSeeds.push_back(std::to_string(request.firstSeed + game));
    showPlayed(game + 1);
  };

  showPlayed(0);
  inParallel(request.games, request.threads, playGame, report);
  showProgress("");
  if (!request.traces) print(summary.text(settings));
  if (!lostSeeds.empty())
    throw std::runtime_error("a guaranteed game was lost, with seed " + joined(lostSeeds, ", "));
}

}  // namespace

void addAutopilotCommand(CLI::App& tool) {
  CLI::App& command = *tool.add_subcommand(
      "autopilot", "Let the autopilot play, and print its wins, mean moves and time per move");
  const auto request = std::make_shared<Request>();
  addNumberFlag(command, "--games", "How many games to play", request->games, 1, lastSeed);
  addNumberFlag(command, "--seed", "The first game's seed; the others follow on from it",
                request->firstSeed, 0, lastSeed);
  addNumberFlag(command, "--threads", "How many games to play at once", request->threads, 1,
                mostThreads);
  command.add_flag("--trace", request->traces,
                   "Print instead a line of JSON for each game, in seed order: "
                   "width, height, body, food and moves");
  addSettingFlags(command);
  command.footer(
      "Example: snake autopilot --preset pocket --size 30x30 --games 300 --seed 1\n\n"
      "Exits with 1 if a guaranteed game was lost, and with 2 for bad usage.");
  command.callback([request, &command] { play(*request, settingsFrom(command)); });
}

}  // namespace snake
