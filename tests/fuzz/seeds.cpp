// Usage: fuzz_seeds FOLDER
// Writes each fuzzer's first inputs to FOLDER/TARGET, from the recorded runs and the Journey.
#include <filesystem>
#include <fstream>
#include <string>

#include "formats/level_code.h"
#include "formats/preferences_text.h"
#include "formats/save_code.h"
#include "replay/replay.h"
#include "support/data_files.h"
#include "support/levels.h"

namespace snake::test {
namespace {

// Each file is named by its checksum, so that an input that comes twice is kept once.
void sow(const std::filesystem::path& folder, const std::string& input) {
  std::filesystem::create_directories(folder);
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(folder / checksumOf(input), std::ios::binary);
  file << input << std::flush;
}

// It is also saved half way through, as if the page had been closed.
void sowRun(const std::filesystem::path& seeds, const Run& run) {
  constexpr RunId id = 1;  // the one that the save target looks for
  const auto& [settings, seed, edition] = run.deal;
  sow(seeds / "run", encodeRun(run));
  sow(seeds / "address", '?' + settingsQuery(settings) + "&seed=" + std::to_string(seed));

  Replay replay(run);
  replay.check();
  const Record record = recordOf(run, replay.game(), 0, id);
  sow(seeds / "save", encodeRecord(record));
  sow(seeds / "save", writeRecordsFile({&record, 1}));
  replay.seek(run.steps / 2);
  sow(seeds / "save", encodeSave({recordOf(replay.runSoFar(), replay.game(), 0, id)}));
  if (!settings.isLevel()) sow(seeds / "save", encodePreferences({{settings}}));
}

void sowLevel(const std::filesystem::path& seeds, const JourneyLevel& level, const Run& solution) {
  const Sketch sketch = sketchOf(level.level);
  const Sketch maze = sketchOf({.grid = level.level.grid, .walls = level.level.walls});
  sow(seeds / "level", levelText(level.name, sketch));
  sow(seeds / "level", levelText(level.chineseName, maze));
  sow(seeds / "link", encodeLevel({level.name, sketch, routeOf(solution)}));
  sow(seeds / "link", encodeLevel({level.chineseName, maze}));
  sowRun(seeds, solution);
  sow(seeds / "run", encodeRun(runAlong(routeOf(solution), Drawing(sketch)), {.name = level.name}));
}

void sowAll(const std::filesystem::path& seeds) {
  for (const std::string& line : linesOf("replay/recorded_runs.txt"))
    sowRun(seeds, decodeRun(codeIn(line)).value());
  const std::vector<Release> releases = journeyReleases();
  for (std::size_t place = 0; place < releases.size(); ++place) {
    const JourneyLevel& level = journeyLevels()[place];
    sowLevel(seeds, level, playedLevel(level, stepByStep, releases[place].goldenMoves).run);
  }
}

}  // namespace
}  // namespace snake::test

// NOLINTNEXTLINE(bugprone-exception-escape): a file that cannot be written should stop it.
int main(int argc, char** argv) {
  if (argc != 2) return 2;
  snake::test::sowAll(argv[1]);
}
