// A Journey level as a run: its code, its record and its stars.
#include "replay/stars.h"

#include "formats/record_code.h"
#include "replay/margin.h"
#include "replay/replay.h"
#include "support/games.h"
#include "support/levels.h"

namespace snake::test {
namespace {

// Ways through the first level.
constexpr std::string_view inPar = "RRRRRRRRRRDDDDDDDDLLLLLLLLLLLUUUULDDDD";
constexpr std::string_view withGold = "RRRRRRRRRRDDDDDDDDLLLLLLUUUULLLLLLDDDD";

Played firstLevel(std::string_view moves, int speed = stepByStep) {
  return playedLevel(*journeyLevel(1), speed, moves);
}

Record recordFrom(const Played& played) { return recordOf(played.run, played.game, 0, 0); }

// Par, after some laps of four moves.
std::string withLaps(int laps) {
  std::string moves;
  for (int lap = 0; lap < laps; ++lap) moves += "RDLU";
  return moves.append(inPar);
}

TEST_CASE("each star has its own condition, and all need a finish") {
  CHECK(starsOf(recordFrom(firstLevel(inPar))) == Stars{true, true, false});
  CHECK(starsOf(recordFrom(firstLevel(withGold))) == Stars{true, true, true});
  CHECK(starsOf(recordFrom(firstLevel(withLaps(3)))) == Stars{true, false, false});
  CHECK(starsOf(recordFrom(firstLevel(withGold.substr(0, 35)))).count() == 0);
  CHECK((Stars{true, true, false} | Stars{true, false, true}).count() == 3);

  Record record = recordFrom(firstLevel(inPar));
  record.moves = journeyLevel(1)->movesAllowed();
  CHECK(starsOf(record).nearPar);
  ++record.moves;
  CHECK_FALSE(starsOf(record).nearPar);
}

TEST_CASE("a run that was helped earns only the first star, and free play earns none") {
  Played helped = firstLevel(withGold);
  helped.run.assisted = true;
  CHECK(starsOf(decodeRecord(encodeRecord(recordFrom(helped))).value()) == Stars{.finished = true});
  CHECK(starsOf({.reachedGoal = true, .tookGold = true}).count() == 0);
}

TEST_CASE("a level's run and record survive their codes, at any speed") {
  for (const int speed : {stepByStep, accelerating, 150}) {
    const Played played = firstLevel(withGold, speed);
    Replay replay(decodeRun(encodeRun(played.run)).value());
    REQUIRE(replay.check() == Replay::Check::legal);
    CHECK(looksTheSame(replay.game(), played.game));
    CHECK(replay.game().rules().speed == speed);
    CHECK(decodeRecord(encodeRecord(recordFrom(played))).value() == recordFrom(played));
  }
}

TEST_CASE("an unknown level is newer, and a known one with other settings is illegal") {
  const auto faultWith = [](auto change) {
    Run run = firstLevel(inPar).run;
    change(run.deal.settings);
    CHECK_FALSE(isPlayable(run.deal.settings));
    const auto read = decodeRun(encodeRun(run));
    return read ? std::nullopt : std::optional(read.error());
  };
  const auto beyond = static_cast<int>(journeyLevels().size()) + 1;
  CHECK(faultWith([&](Settings& settings) { settings.level = beyond; }) == Fault::newer);
  CHECK(faultWith([](Settings& settings) { ++settings.width; }) == Fault::illegal);
  CHECK(faultWith([](Settings& settings) { --settings.goal; }) == Fault::illegal);
  CHECK(faultWith([](Settings& settings) { settings.speed = 5; }) == Fault::illegal);
  CHECK(faultWith([](Settings& settings) { settings.twists = twistBit<Zen>; }) == Fault::illegal);
}

TEST_CASE("a level's runs rank by moves, in a table for each level and speed") {
  const Record slow = recordFrom(firstLevel(inPar, 300));
  const Record quick = recordFrom(firstLevel(withLaps(1), 50));
  CHECK(ranksAbove(slow, quick));
  CHECK(ranksAbove(quick, recordFrom(firstLevel(withGold.substr(0, 35), 50))));
  CHECK(marginOver(slow, recordFrom(firstLevel(withLaps(1), 300))) == Margin{Unit::moves, 4});
  CHECK(settingsQuery(journeyLevel(7)->settingsAt(stepByStep)) == "level=7&speed=step");
}

}  // namespace
}  // namespace snake::test
