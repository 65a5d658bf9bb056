#include "cli/verify_command.h"

#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <utility>

#include "formats/options.h"
#include "formats/search.h"
#include "replay/replay.h"

namespace snake {
namespace {

constexpr const char* usage = R"(Usage: snake verify LINK|CODE|FILE|-

Plays a shared run through and prints its result as one JSON object. "-" reads standard input.
Exits with 0 for a legal run, 1 for a bad or unreadable one, and 2 for bad usage.
)";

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

int refuse(const std::string& cause) {
  std::cerr << "snake verify: " << cause << '\n';
  return 1;
}

// It stops just past the limit, so that an endless stream is refused too.
std::string readText(std::istream& stream) {
  std::string text;
  std::array<char, 1 << 16> chunk{};
  while (text.size() <= maxTextBytes && stream.read(chunk.data(), chunk.size()).gcount() > 0) {
    text.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
  }
  return text;
}

// Every string here is one of the game's own names, so none needs escaping.
std::string jsonString(std::string_view name) {
  return name.empty() ? "null" : '"' + std::string(name) + '"';
}

void printResult(const Run& run, const Game& game) {
  const Settings& settings = run.deal.settings;
  std::string twists;
  const std::string twistList = settingText(settings, "twists");
  for (const std::string_view name : split(twistList, ","))
    twists.append(twists.empty() ? "" : ",").append(jsonString(name));
  const std::string speed = settingText(settings, "speed");

  std::cout << std::boolalpha << R"({"score":)" << game.score() << R"(,"steps":)" << game.steps()
            << R"(,"end":)" << jsonString(nameOf(game.end(), endNames)) << R"(,"length":)"
            << game.board().snake().length() << R"(,"timeMs":)" << game.stopwatch().elapsedMs
            << R"(,"assisted":)" << run.assisted << R"(,"speedChanges":)" << run.speedChanges.size()
            << R"(,"seed":)" << run.deal.seed << R"(,"settings":{"preset":)"
            << jsonString(settingText(settings, "preset")) << R"(,"width":)" << settings.width
            << R"(,"height":)" << settings.height << R"(,"edges":)"
            << jsonString(settingText(settings, "edges")) << R"(,"start":)"
            << jsonString(settingText(settings, "start")) << R"(,"speed":)"
            << (settings.speed == accelerating ? jsonString(speed) : speed) << R"(,"points":)"
            << settings.points << R"(,"food":)" << settings.food << R"(,"maze":)"
            << jsonString(settingText(settings, "maze")) << R"(,"twists":[)" << twists << "]}}\n";
}

int verify(std::string_view text) {
  auto run = readSharedRun(text);
  if (!run) return refuse(causeOf(run.error()));
  Replay replay(std::move(*run));
  if (replay.check() != Replay::Check::legal) return refuse(causeOf(Fault::illegal));
  printResult(replay.run(), replay.game());
  return 0;
}

}  // namespace

int runVerifyCommand(int argc, char** argv) {
  const std::string source = argc == 2 ? argv[1] : "";
  if (source == "--help" || source == "-h") {
    std::cout << usage;
    return 0;
  }
  if (source == "-") return verify(readText(std::cin));
  if (source.empty() || source.starts_with('-')) {
    std::cerr << usage;
    return 2;
  }
  std::error_code notAPath;
  if (!std::filesystem::exists(source, notAPath)) return verify(source);
  std::ifstream file(source, std::ios::binary);
  const std::string text = readText(file);
  return file.is_open() && !file.bad() ? verify(text) : refuse("cannot read " + source);
}

}  // namespace snake
