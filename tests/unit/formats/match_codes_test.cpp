#include "formats/fields.h"
#include "formats/run_code.h"
#include "formats/version1.h"
#include "replay/replay.h"
#include "support/games.h"

namespace snake::test {
namespace {

TEST_CASE("seats read as people type them, and anything else says what is allowed") {
  CHECK(settingText(settingsFrom("snakes= You, HARD ,,you"), "snakes") == "you,hard,you");
  for (const char* seats : {"", "you", "you,none", "you,bot", "you,you,you,you,you"}) {
    Settings settings;
    CHECK(assignSetting(settings, "snakes", seats).error() == "2 – 4 × you, easy, normal, hard");
    CHECK(settings == Settings{});
  }
}

TEST_CASE("a match's code holds every seat's turns, and plays back to the same end") {
  for (const char* query : {"snakes=you,hard", "snakes=easy,you,you&edges=wrap&size=12x10",
                            "snakes=you,you,you,you&maze=box&size=20x20"}) {
    INFO(query);
    Run run{{settingsFrom(query), 5}};
    Game game = gameOf(run.deal);
    Random random(1);
    while (!game.isOver()) {
      std::vector<Direction> directions(game.board().seats());
      for (Seat seat = 0; seat < game.board().seats(); ++seat)
        directions[seat] = turned(game.heading(seat), random.between(-1, 2));
      run.play(game, directions);
    }

    Replay replay(decodeRun(encodeRun(run)).value());
    REQUIRE(replay.check() == Replay::Check::legal);
    CHECK(replay.run().deal == run.deal);
    CHECK(looksTheSame(replay.game(), game));
    for (Seat seat = 0; seat < game.board().seats(); ++seat) {
      CHECK(bodyOf(replay.game().board(), seat) == bodyOf(game.board(), seat));
      CHECK(replay.game().match()->roundsWon(seat) == game.match()->roundsWon(seat));
    }
    replay.seek(run.steps / 2);
    CHECK(Replay(decodeRun(encodeRun(replay.runSoFar())).value()).check() == Replay::Check::legal);
  }
}

TEST_CASE("seats that this page does not know are newer, and ones that make no match are illegal") {
  const auto faultWith = [](std::string_view seats, const Run& run) {
    FieldWriter fields;
    fields.addLetters('V', seats);
    return decodeRun(sealed(runKind, 2, fields.followedBy(version1::runBody(run)))).error();
  };
  CHECK(faultWith("BF", {}) == Fault::newer);
  CHECK(faultWith("BBBBB", {}) == Fault::newer);
  CHECK(faultWith("B", {}) == Fault::illegal);
  CHECK(faultWith("BAB", {}) == Fault::illegal);
  CHECK(faultWith("BB", {.deal = {}, .speedChanges = {{0, stepByStep}}}) == Fault::illegal);
}

}  // namespace
}  // namespace snake::test
