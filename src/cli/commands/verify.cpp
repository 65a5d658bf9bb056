// `snake verify`: plays a shared run through, and prints how it ends.
#include <filesystem>
#include <utility>

#include "cli/commands.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/output.h"
#include "formats/options.h"
#include "formats/search.h"
#include "replay/replay.h"
#include "replay/stars.h"

namespace snake {
namespace {

std::string causeOf(Fault fault) {
  switch (fault) {
    case Fault::unrecognised: return "this is not a run's link or code, nor a file that holds one";
    case Fault::cutOff: return "the run is cut off";
    case Fault::altered: return "the run has been altered or damaged";
    case Fault::newer: return "the run is from a newer version of the game";
    case Fault::tooLarge:
      return "the run is too large: the limit is " + std::to_string(maxTextBytes) + " bytes";
    case Fault::tooLong:
      return "the run is too long: the limit is " + std::to_string(maxSteps) + " steps";
    case Fault::illegal: return "the run's moves do not make a legal game";
  }
  std::unreachable();
}

std::string textFrom(const std::string& source) {
  std::error_code notAPath;
  const bool isFile = source == "-" || std::filesystem::exists(source, notAPath);
  return isFile ? readFile(source, maxTextBytes) : source;
}

Json nameOrNull(const std::string& name) { return name.empty() ? Json() : Json(name); }

Json textOf(const Drawing& drawing) { return levelText("", drawing.sketch()); }

Json jsonOf(const Settings& settings) {
  const auto numberOrName = [&](std::string_view option) {
    const std::string text = settingText(settings, option);
    const auto number = numberFrom<int>(text);
    return number ? Json(*number) : nameOrNull(text);
  };
  if (settings.isLevel()) {
    return {{"level", settings.drawing ? textOf(settings.drawing) : Json(settings.level)},
            {"width", settings.width},
            {"height", settings.height},
            {"edges", numberOrName("edges")},
            {"speed", numberOrName("speed")}};
  }
  Json json{
      {"preset", numberOrName("preset")}, {"width", settings.width}, {"height", settings.height}};
  for (const char* option : {"edges", "start", "speed", "points", "food", "maze"})
    json[option] = numberOrName(option);
  if (settings.drawing) json["maze"] = textOf(settings.drawing);
  json["twists"] = twistNamesIn(settings.twists);
  if (settings.goal != fillTheBoard) json["goal"] = settings.goal;
  if (settings.isVersus()) json["snakes"] = settingText(settings, "snakes");
  return json;
}

Json resultOf(const Run& run, const Game& game) {
  const Seat own = run.deal.settings.ownSeat();
  Json json{{"score", game.score(own)},
            {"steps", game.steps()},
            {"end", nameOrNull(nameOf(game.end(own), endNames))},
            {"length", game.board().snake(own).length()},
            {"timeMs", game.stopwatch().elapsedMs},
            {"assisted", run.assisted},
            {"speedChanges", run.speedChanges.size()},
            {"seed", run.deal.seed},
            {"settings", jsonOf(run.deal.settings)}};
  if (run.deal.settings.level != freePlay) {
    const auto [finished, nearPar, golden] = starsOf(figuresOf(run, game));
    json["stars"] = {{"finished", finished}, {"nearPar", nearPar}, {"golden", golden}};
  }
  if (const Match* match = game.match()) {
    for (Seat seat = 0; seat < game.board().seats(); ++seat)
      json["rounds"].push_back(match->roundsWon(seat));
    const std::optional<Seat> winner = match->winner();
    json["winner"] = winner ? Json(*winner) : Json();
  }
  return json;
}

void verify(const std::string& source) {
  if (source.empty()) throw CLI::RequiredError("RUN");
  auto run = readSharedRun(textFrom(source));
  if (!run) throw std::runtime_error(causeOf(run.error()));
  Replay replay(std::move(*run));
  if (replay.check() != Replay::Check::legal) throw std::runtime_error(causeOf(Fault::illegal));
  print(resultOf(replay.run(), replay.game()).dump() + '\n');
}

}  // namespace

void addVerifyCommand(CLI::App& tool) {
  CLI::App& command =
      *tool.add_subcommand("verify", "Play a shared run through, and print its result as JSON");
  const CLI::Option* source =
      command
          .add_option("RUN",
                      "A link, a code, text or a file with one in it, or - for standard input")
          ->required();
  command.footer("Exits with 1 for a bad or unreadable run, and with 2 for bad usage.");
  command.callback([source] { verify(source->results().front()); });
}

}  // namespace snake
