// What the fuzzers try on each parser. The unit tests run the same on seeded mutations.
#pragma once

#include <cstdlib>
#include <string>
#include <string_view>

#include "app/app.h"
#include "app/level_lists.h"
#include "app/record_lists.h"
#include "app/sharing.h"
#include "content/level_text.h"
#include "formats/search.h"
#include "formats/sketch_code.h"
#include "players/tour_checks.h"
#include "rules/level_rules.h"
#include "support/fake_host.h"

namespace snake::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

// No fuzzer finds a checksum, so each input is also tried in a sound envelope. One that begins as
// a code does is taken out of its own envelope first, and keeps its version.
inline std::string asCode(CodeKind kind, std::string_view bytes) {
  int version = static_cast<int>(bytes.size() % 2) + 1;
  const std::size_t envelope = sealed(kind, version, "").size();
  if (bytes.size() >= envelope && bytes[0] == kind.letter && (bytes[1] == '1' || bytes[1] == '2')) {
    version = bytes[1] - '0';
    bytes = bytes.substr(envelope - checksumLetters, bytes.size() - envelope);
  }
  std::string letters(bytes);
  for (char& letter : letters) {
    if (!isCodeLetter(letter)) letter = letterFor(static_cast<unsigned char>(letter) % 64);
  }
  return sealed(kind, version, letters);
}

inline void run(std::string_view bytes) {
  for (const std::string& text : {std::string(bytes), asCode(runKind, bytes)}) {
    const std::string name = signatureOf(text).name;
    require(name == cleanName(name));
    auto run = readSharedRun(text);
    if (!run) continue;
    Replay replay(std::move(*run));
    if (replay.check(5000) != Replay::Check::legal) continue;
    replay.seek(replay.run().steps / 2);
    Replay half(decodeRun(encodeRun(replay.runSoFar())).value());
    require(half.check() == Replay::Check::legal && half.game().score() == replay.game().score());
  }
}

inline void playALittle(App& app) {
  require(isPlayable(app.shown().settings()));
  app.perform(Action::start);
  for (int frame = 0; frame < 15; ++frame) app.advance(100);
  app.perform(Action::restart);
  require(app.model().figures.score == 0);
}

inline void save(std::string_view bytes) {
  const std::string text(bytes);
  const std::string table = "snake.record." + settingsQuery({}) + '.';
  test::FakeHost host;
  host.hasTime = false;
  host.notes = {{"purpose", checksumOf("") + text}};
  host.browser->storage = {{"snake.run.1", asCode(saveKind, bytes)},
                           {"snake.draft", asCode(levelKind, bytes)},
                           {"snake.ended", text},
                           {"snake.preferences", text},
                           {"snake.versus", text},
                           {"snake.match.easy=won.1", asCode(recordKind, bytes)},
                           {"snake.unfinished." + text.substr(0, 14), text},
                           {"snake.unfinished.1.A", asCode(runKind, bytes)},
                           {table + 'A', text},
                           {table + 'B', asCode(recordKind, bytes)}};
  App app(host, {});
  app.importRecords(text);
  app.importRecords(writeRecordsFile(std::array{Record{.runCode = asCode(runKind, bytes)}}));
  for (const RecordTable& listed : recordTables(app.records()))
    app.watchRecord(listed.rows.front().id);
  playALittle(app);
  require(readRecordsFile(exportRecords(app.records())).value().faults.empty());
}

inline void address(std::string_view bytes) {
  test::FakeHost host;
  App app(host, {.query = std::string(bytes)});
  require(host.browser->storage.empty());
  require(decodePreferences(encodePreferences({app.preferences()})).value().known ==
          app.preferences());
  playALittle(app);
}

// Whatever the Workshop accepts is played, by hand and by the game's own players, with any twists.
inline void playDrawing(const Sketch& sketch) {
  require(decodeSketch(encodeSketch(sketch)) == sketch);
  Random random(hashOf(sketch.letters));
  test::FakeHost host;
  host.hasTime = false;
  App app(host, {.query = random.below(2) == 0 ? "speed=step" : "speed=50"});
  app.workshop().open().startFrom({.sketch = sketch});
  for (int frame = 0; frame < 3; ++frame) app.advance(16);
  app.perform(Action::tryDraft);
  if (sketch.isMaze()) {
    app.choose("twists", joined(twistNamesIn(random.next() & random.next() & dealtTwists), ","));
    app.choose("start", std::string(startNames[random.next() % startNames.size()]));
    if (random.below(3) == 0) app.choose("snakes", "you,normal,easy");
  }
  for (int move = 0; move < 60 && app.editing() == nullptr; ++move) {
    require(isPlayable(app.shown().settings()));
    const Direction any = allDirections[random.next() % 4];
    app.steer(random.below(8) == 0 ? any : app.shown().game().board().safeHeading().value_or(any));
    if (move == 30) app.perform(sketch.isMaze() ? Action::autopilot : Action::hint);
    app.perform(app.allows(Action::confirm) ? Action::confirm : Action::start);
    app.advance(100);
  }
  require(Replay(decodeRun(shownCode(app)).value()).check() == Replay::Check::legal);
}

inline void link(std::string_view bytes) {
  for (const std::string& text : {std::string(bytes), asCode(levelKind, bytes)}) {
    const auto level = readSharedLevel(text);
    if (level) playDrawing(level->sketch);
    test::FakeHost host;
    host.hasTime = false;
    App app(host, {.fragment = "#level=" + text});
    app.open(std::string(levelsHeading) + ';' + text);
    for (int frame = 0; frame < 3; ++frame) app.advance(16);
    const std::string exported = exportLevels(app.levels());
    require(exported.empty() || readRecordsFile(exported).value().levelFaults.empty());
  }
}

inline void level(std::string_view bytes) {
  const auto levels = readLevels(bytes);
  if (!levels) {
    require(levels.error().line >= 1 && levels.error().column >= 1);
    return;
  }
  for (const NamedLevel& each : *levels) {
    const Level& drawn = each.level;
    const auto tour = findTour(Lattice(drawn.grid, drawn.walls), usualTourEffort / 100);
    require(!tour || test::isTourOf(drawn.grid, drawn.walls, *tour));
    require(readLevels(levelText(each.name, sketchOf(drawn))).value().at(0).level == drawn);
    playDrawing(sketchOf(drawn));
    if (drawn.snakes.empty()) continue;
    const Game game(drawn, rulesFor(drawn), 0);
    const Board& board = game.board();
    auto taken =
        std::ssize(drawn.food) + std::ranges::count_if(drawn.pieces, [&](const Piece& piece) {
          return board.at(piece.cell) == Tile::floor;
        });
    for (const Pose& pose : drawn.snakes) taken += pose.length;
    require(board.freeCount() + taken == board.capacity());
  }
}

}  // namespace snake::fuzz
