#include "content/daily.h"

#include "content/daily_par.h"
#include "support/games.h"

namespace snake::test {
namespace {

TEST_CASE("daily boards are playable, and differ from day to day") {
  for (int day = 20'000; day < 24'000; ++day) {
    const Settings settings = dailyDeal(day).settings;
    REQUIRE(isPlayable(settings));
    REQUIRE((settings.twists & twistBit<Zen>) == 0);
    REQUIRE(settings != dailyDeal(day + 1).settings);
  }
}

TEST_CASE("each daily mix is as version 1 dealt it") {
  struct Dealt {
    int day;
    std::uint32_t seed;
    const char* settings;
  };
  for (const auto& [day, seed, settings] : std::initializer_list<Dealt>{
           {20820, 2646805572U, "size=17x17&edges=wrap&food=3&twists=bonus,flip"},
           {20821, 1025206880U, "size=16x16&edges=wrap&twists=bonus,fog"},
           {20822, 2917843060U, "size=14x14&food=5&maze=rooms"},
           {20823, 2421449205U, "size=17x17&edges=wrap&food=3&twists=bricks,drift"},
           {20824, 2074973711U, "size=17x17&maze=tunnel&twists=flip"},
           {20825, 1220734853U, "size=16x16&twists=portals"},
           {20826, 2439126259U, "size=18x18&edges=wrap&maze=box&twists=bonus"},
           {20827, 2397593789U, "size=16x16&food=3&twists=drift"},
           {20828, 4013147739U, "size=16x16&edges=wrap&twists=bonus,bricks"},
           {20829, 4065624774U, "size=13x13&food=3&maze=mill"},
           {20830, 2180120750U, "size=14x14&edges=wrap&twists=flip"},
           {20831, 2539476692U, "size=17x17&food=3&twists=fog"},
           {20832, 822021221U, "size=14x14&maze=rooms&twists=portals"},
           {20833, 699796029U, "size=18x18&food=5&twists=bricks"},
           {20834, 1452307121U, "size=15x15&maze=tunnel&twists=drift"},
           {20835, 248110964U, "size=16x16&edges=wrap&food=3&twists=bonus,portals"},
           {20836, 3519507250U, "size=14x14&food=3&maze=rails&twists=bonus"},
       }) {
    CHECK(dailyDeal(day).settings == settingsFrom(std::string("speed=200&goal=30&") + settings));
    CHECK(dailyDeal(day).seed == seed);
  }
}

TEST_CASE("dailies have fair bricks from 2027-01-06, and earlier ones stay as they were") {
  for (int day = 20'700; day < 20'900; ++day) {
    const Deal deal = dailyDeal(day);
    const bool hasFairBricks = day >= 20'824 && (deal.settings.twists & twistBit<Bricks>) != 0;
    REQUIRE(deal.edition == (hasFairBricks ? fairEdition : firstEdition));
  }
}

TEST_CASE("the computer finishes every daily board of the next three years, in a par that stays") {
  std::int64_t totalMs = 0;
  for (int day = 20'820; day < 20'830 + 3 * 366; ++day) {
    const MealTimes par = dailyPar(day);
    REQUIRE(par.size() == dailyGoal);
    totalMs += par.back();
  }
  CHECK(totalMs == 58922600);
}

TEST_CASE("medals go by time against par") {
  CHECK(medalFor(57'500, 50'000) == Medal::gold);
  CHECK(medalFor(57'510, 50'000) == Medal::silver);
  CHECK(medalFor(70'010, 50'000) == Medal::bronze);
}

TEST_CASE("a surprise always differs, and fits the board") {
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    const Settings before = surprise(settingsFrom("size=7x30"), seed);
    const Settings after = surprise(before, seed);
    REQUIRE((isPlayable(after) && after != before && after.grid() == before.grid()));
  }
}

}  // namespace
}  // namespace snake::test
