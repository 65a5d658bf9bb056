// Runs whose turns fill pages.
#include "support/tab.h"

namespace snake::test {
namespace {

using enum Action;

constexpr std::size_t pageLetters = TurnPages::lettersPerPage;

// It circles in the middle of the board, where it never eats, at three turns a letter.
Run circling(std::size_t letters) {
  Run run{.deal = {settingsFrom("size=30x30"), 1}};
  Game game = gameOf(run.deal);
  while (run.turns.letters().size() < letters) run.play(game, turned(game.heading(), 1));
  return run;
}

// The first save after this one moves its turns on to pages.
Tab browserWithWhole(const Run& run) {
  const Tab tab;
  tab.browser().storage["snake.run.7"] = encodeSave({{.runId = 7, .runCode = encodeRun(run)}});
  return Tab("", tab.host);
}

std::size_t pagesIn(Tab& tab, const std::string& room = "") {
  return tab.host.keysStartingWith("snake." + room + "turns.7.").size();
}

TEST_CASE("a long run is saved at every food, and only its latest turns are written") {
  Tab tab = browserWithWhole(circling(2 * pageLetters - 1));
  tab.eat(3);
  for (int meal = 0; meal < 3; ++meal) {
    const std::size_t before = tab.browser().bytesWritten;
    tab.eat(1);
    CHECK(tab.browser().bytesWritten - before < 300);
  }
  CHECK(pagesIn(tab) == 2);
  CHECK(tab.another().link() == tab.link());

  SUBCASE("the pages go when it ends") {
    tab.press({giveUp});
    CHECK((pagesIn(tab) == 0 && tab.keptScores() == Scores{6}));
  }
  SUBCASE("a damaged page is reported") {
    tab.browser().storage[tab.host.keysStartingWith("snake.turns.").at(0)] += 'A';
    Tab later = tab.another();
    CHECK((later.phase() == Phase::ready && later.notices() == Kinds{NoticeKind::dataDamaged}));
  }
  SUBCASE("the autopilot's pages are spare, and it goes quietly with any of them") {
    tab.press({autopilot, confirm});
    tab.app.leave();
    CHECK((pagesIn(tab) == 0 && pagesIn(tab, "spare.") == 2));
    tab.host.remove(tab.host.keysStartingWith("snake.spare.turns.").at(0));
    Tab later("", tab.host);
    CHECK((later.phase() == Phase::ready && later.notices().empty()));
    CHECK(pagesIn(tab, "spare.") == 0);
  }
  SUBCASE("passing it to and from the autopilot writes its pages only once") {
    tab.press({autopilot, confirm});
    const std::size_t before = tab.browser().bytesWritten;
    tab.press({autopilot});
    tab.eat(1);
    tab.press({autopilot});
    CHECK(tab.browser().bytesWritten - before < 1000);
    CHECK(Tab("", tab.host).link() == tab.link());
  }
  SUBCASE("it is recorded whole when newer runs push it out") {
    for (std::size_t seed = 1; seed <= SavedRuns::mostKept; ++seed)
      tab.another("seed=" + std::to_string(seed)).eat(1);
    Tab later = tab.another("size=30x30");
    later.app.watchRecord(later.bestId());
    later.press({skipToEnd});
    CHECK((later.game().steps() == tab.game().steps() && later.game().score() == 6));
    CHECK(pagesIn(tab) == 0);
  }
}

TEST_CASE("a save stays as it was when its next page does not fit") {
  const Run run = circling(pageLetters - 10);
  Tab tab = browserWithWhole(run);
  tab.browser().quota = tab.browser().bytesUsed() + 500;
  tab.press({start});
  while (tab.app.shown().run().turns.letters().size() <= pageLetters) {
    tab.app.steer(turned(tab.game().heading(), 1));
    tab.step();
  }
  tab.app.leave();
  CHECK(tab.notices() == Kinds{NoticeKind::storageFailed});
  CHECK(tab.another().game().steps() == run.steps);
}

}  // namespace
}  // namespace snake::test
