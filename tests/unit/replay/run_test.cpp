#include "replay/replay.h"
#include "support/games.h"

namespace snake::test {
namespace {

TEST_CASE("a run replays to the same end, with changes of speed and giving up") {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    Settings settings = presets[seed % presets.size()].settings;
    settings.twists = static_cast<TwistSet>(random.below(dealtTwists + 1));
    fitSettings(settings);
    auto [game, run] = playRoaming(settings, random.next(), 100);
    if (!game.isOver()) run.changeSpeed(game, 77);
    while (!game.isOver() && game.steps() < 300) run.play(game, roaming(game.board(), random));
    run.gaveUp = !game.isOver();
    game.giveUp();

    Replay replay(decodeRun(encodeRun(run)).value());
    REQUIRE(replay.check() == Replay::Check::legal);
    REQUIRE(looksTheSame(replay.game(), game));
    REQUIRE(encodeRun(replay.runSoFar()) == encodeRun(run));
  }
}

TEST_CASE("seeking gives the game as it was, and a run can be played on from there") {
  const Settings settings = settingsFrom("size=30x30&start=corner");
  const Played whole = play(settings, 1, 20'000, alongTheLoop);
  Replay replay(whole.run);
  CHECK(replay.check(100) == Replay::Check::unfinished);
  REQUIRE(replay.check() == Replay::Check::legal);
  for (const int step : {4097, 0, 20'000, 4096, 12'345, 12'344}) {
    replay.seek(step);
    REQUIRE(looksTheSame(replay.game(), play(settings, 1, step, alongTheLoop).game));
  }
  Played rest{replay.game(), replay.runSoFar()};
  while (rest.game.steps() < 20'000) rest.run.play(rest.game, alongTheLoop(rest.game.board()));
  CHECK(encodeRun(rest.run) == encodeRun(whole.run));

  replay.seekTime(150 * 5000 + 149);
  CHECK(replay.game().steps() == 5000);
}

TEST_CASE("a copy of a log shares its letters, and then each goes its own way") {
  TurnLog original;
  original.add({3, true});
  TurnLog copy = original;
  CHECK(&copy.letters() == &original.letters());
  original.add({5, true});
  copy.add({9, false});
  for (const auto& [log, second] : {std::pair{original, Turn{5, true}}, {copy, Turn{9, false}}}) {
    TurnLog::Mark mark;
    CHECK(log.read(mark) == Turn{3, true});
    CHECK(log.read(mark) == second);
    CHECK_FALSE(log.read(mark));
  }
}

}  // namespace
}  // namespace snake::test
