#include "cli/flags.h"

#include "cli/level_file.h"
#include "formats/options.h"

namespace snake {
namespace {

constexpr const char* mazeFileFlag = "--maze-file";

std::string flagOf(const Option& option) { return "--" + std::string(option.name); }

// An option says what it allows when it refuses a value.
std::string allowedFor(const Option& option) {
  Preferences unused;
  return option.assign(unused, "?").error();
}

std::string wordsFor(const Conflict& conflict) {
  constexpr std::array<std::string_view, conflictReasonNames.size()> reasons{
      "each decides how food arrives",
      "drifting food would block the way without warning",
      "fog points to food, but not to what must be found first",
      "only one of the two snakes would be affected",
      "two snakes could set it off at once",
      "it would hide what the other players need to see",
      "only outliving the others counts"};
  return joined(twistNamesIn(conflict.one | conflict.other), " and ") +
         (conflict.one == 0 ? " cannot be played in Versus: " : " cannot be played together: ") +
         std::string(nameOf(conflict.reason, reasons));
}

void requireFit(Settings settings) {
  const Dropped dropped = fitSettings(settings);
  const std::string side = std::to_string(smallestMazeSide);
  if (!dropped.twists.empty()) throw CLI::ValidationError(wordsFor(dropped.twists.front()));
  if (dropped.maze)
    throw CLI::ValidationError("a maze needs a board of at least " + side + 'x' + side +
                               (settings.hasMirror() ? " for each snake" : ""));
  if (dropped.drawing) throw CLI::ValidationError("the maze leaves no room to start");
  if (dropped.seats)
    throw CLI::ValidationError("this board has room for only " + std::to_string(settings.seats()) +
                               " snakes");
  if (dropped.speed) throw CLI::ValidationError("Versus is not played step by step");
  if (dropped.goal && settings.isVersus()) throw CLI::ValidationError("Versus has no goal");
  if (dropped.goal)
    throw CLI::ValidationError("this board has room for a goal of at most " +
                               std::to_string(largestGoal(settings)));
}

}  // namespace

void refuse(const std::string& flag, const std::string& value, const std::string& allowed) {
  throw CLI::ValidationError(flag + " cannot be \"" + value + "\"; allowed: " + allowed);
}

void addNumberFlag(CLI::App& command, const std::string& name, const std::string& description,
                   std::uint32_t& number, std::uint32_t lowest, std::uint32_t highest) {
  // CLI11 by itself would read a seed of 010 as octal.
  const auto assign = [=, &number](const std::string& value) {
    const auto read = numberFrom<std::uint32_t>(tidied(value));
    if (!read || *read < lowest || *read > highest)
      refuse(name, value, std::to_string(lowest) + " – " + std::to_string(highest));
    number = *read;
  };
  command.add_option_function<std::string>(name, assign, description)
      ->type_name("N")
      ->default_str(std::to_string(number));
}

void addSettingFlags(CLI::App& command, const Settings& usual) {
  for (const Option& option : options()) {
    if (option.kind > Option::Kind::setting) continue;
    const std::string text = option.text({usual});
    command.add_option(flagOf(option))
        ->expected(text.empty() ? 0 : 1, 1)  // so that "--twists=" is none
        ->description(allowedFor(option))
        ->group("Settings, as in the page's address")
        ->type_name("VALUE")
        ->default_str(text);
  }
  command.add_option(mazeFileFlag)
      ->description("A maze of your own, as level text. It decides the size and the edges")
      ->type_name("FILE");
}

Settings settingsFrom(const CLI::App& command, const Settings& usual) {
  Settings settings = usual;
  for (const Option& option : options()) {
    if (option.kind > Option::Kind::setting) continue;
    for (const std::string& value : command.get_option(flagOf(option))->results()) {
      const Assignment assigned = assignSetting(settings, option.name, value);
      if (!assigned) refuse(flagOf(option), value, assigned.error());
    }
  }
  for (const std::string& path : command.get_option(mazeFileFlag)->results()) {
    const Drawing drawing(sketchOf(readLevelFile(path).front().level));
    if (!drawing.isMaze()) throw CLI::ValidationError("a maze has only floor and walls");
    settings = withDrawing(settings, drawing);
  }
  requireFit(settings);
  return settings;
}

}  // namespace snake
