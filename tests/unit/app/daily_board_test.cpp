// The daily board, and the date.
#include "support/tab.h"

namespace snake::test {
namespace {

using enum Action;

constexpr int firstDay = 20'820;

int dayShown(const Tab& tab) { return tab.model().daily.value_or(DailyResult{}).day; }
int bestToday(const Tab& tab) { return tab.model().today.result.best.value_or(Figures{}).score; }

TEST_CASE("the daily board keeps the day's best and a streak") {
  Tab tab("?play=daily");
  CHECK(tab.deal() == dailyDeal(firstDay));
  tab.score(2);
  tab.score(1);
  CHECK((bestToday(tab) == 2 && tab.model().today.streak == 1));
  ++tab.browser().day;
  CHECK(tab.another().model().today.streak == 1);
  tab.score(1);
  CHECK((bestToday(tab) == 1 && tab.model().today.streak == 2));

  Tab imported;
  imported.browser().day = tab.browser().day;
  imported.app.importRecords(tab.exported());
  CHECK(imported.model().today.streak == 2);
  tab.browser().day += 2;
  CHECK(tab.another().model().today.streak == 0);
  CHECK(tab.another().settings() == Settings{});
}

TEST_CASE("a board left open overnight gives way to today's") {
  Tab tab;
  tab.press({daily});
  SUBCASE("at Play again") {
    tab.score(1);
    ++tab.browser().day;
    tab.press({restart});
  }
  SUBCASE("at the first key") {
    ++tab.browser().day;
    tab.app.steer(Direction::right);
    CHECK(tab.phase() == Phase::ready);
  }
  SUBCASE("when the page is looked at") {
    ++tab.browser().day;
    tab.app.refresh();
  }
  SUBCASE("after a reload") {
    ++tab.browser().day;
    CHECK(tab.reloaded().deal() == dailyDeal(firstDay + 1));
    tab.app.refresh();
  }
  CHECK((tab.deal() == dailyDeal(firstDay + 1) && dayShown(tab) == firstDay + 1));
  CHECK(bestToday(tab) == 0);
}

TEST_CASE("a daily run that is resumed days later counts for its own day") {
  Tab tab;
  tab.press({daily});
  tab.eat(2);
  tab.browser().day += 5;
  Tab later = tab.another();
  CHECK(dayShown(later) == firstDay);
  later.press({giveUp});
  CHECK(dailyResult(later.app.records(), firstDay).best.value_or(Figures{}).score == 2);
  CHECK((bestToday(later) == 0 && later.model().today.streak == 0));
  later.press({restart});
  CHECK(later.deal() == dailyDeal(firstDay + 5));
}

TEST_CASE("a date that steps back keeps the streak and both days' results") {
  Tab tab("?play=daily");
  tab.score(1);
  ++tab.browser().day;
  tab.score(2);
  tab.press({restart});
  tab.eat(3);
  --tab.browser().day;
  Tab back = tab.reloaded();
  CHECK((back.model().today.streak == 2 && bestToday(back) == 1));
  back.press({giveUp});
  CHECK(dailyResult(back.app.records(), firstDay + 1).best.value_or(Figures{}).score == 3);
}

TEST_CASE("leaving the daily board by a selector brings none of it along") {
  Tab tab;
  tab.press({daily});
  REQUIRE(tab.settings().twists != 0);
  tab.app.choose("size", "20x20");
  CHECK(tab.settings() == settingsFrom("size=20x20"));
  tab.score(1);
  CHECK(tab.reloaded().best() == 1);
}

TEST_CASE("thirty food end the daily board, with a medal, the week, and a line to share") {
  Tab tab("?play=daily");
  tab.browser().day = 20'827;
  tab.score(1);
  ++tab.browser().day;
  tab.press({restart});
  tab.eat(dailyGoal);
  CHECK((tab.game().end() == End::won && !tab.model().result));
  tab.wait(2000);
  const DailyVerdict verdict = tab.result().daily.value_or(DailyVerdict{});
  const std::int64_t timeMs = tab.game().stopwatch().elapsedMs;
  CHECK(verdict.medal == medalFor(timeMs, dailyPar(20'828).back()));
  REQUIRE(verdict.week.size() == 7);
  CHECK((!verdict.week[4].best && verdict.week[5].best && verdict.week[6].medal == verdict.medal));

  tab.score(3);
  const Share share = shareOf(tab.app, "");
  CHECK(share.figures.timeMs == timeMs);
  const DailyShare line = share.daily.value_or(DailyShare{});
  CHECK((line.result.number == 9 && line.streak == 2 && line.legs.size() == 6));
  CHECK(std::ranges::count(line.legs, Medal::none) == 0);

  Tab friendly("#run=" + share.code);
  friendly.browser().day = 20'828;
  friendly.press({race});
  friendly.score(2);
  CHECK((friendly.deal() == dailyDeal(20'828) && bestToday(friendly) == 2));
}

TEST_CASE("a daily result from version 1, which had no goal, keeps its day and its streak") {
  Deal old = dailyDeal(firstDay);
  old.settings.goal = fillTheBoard;
  const Played played = play(old.settings, old.seed, 40, towardsFood);
  Tab tab;
  ++tab.browser().day;
  tab.app.importRecords(
      writeRecordsFile(std::array{recordOf(played.run, played.game, firstDay, 0)}));
  tab.press({daily});
  tab.score(1);
  CHECK(tab.model().today.streak == 2);
  CHECK(dailyResult(tab.app.records(), firstDay).best.value_or(Figures{}).score ==
        played.game.score());
}

}  // namespace
}  // namespace snake::test
