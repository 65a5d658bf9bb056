// The tally against each rival, which is kept as carefully as the records are.
#include "support/matches.h"

namespace snake::test {
namespace {

using Tallies = std::vector<Tally>;
using enum Contender;

Tallies keptIn(const Tab& tab) { return tab.another("seed=999").model().tallies; }

TEST_CASE("a win counts against every kind of rival, and a loss against the one that won") {
  const auto won = afterWinning("snakes=you,easy,normal,easy&size=12x10");
  Tab& tab = *won;
  CHECK(keptIn(tab) == Tallies{{easy, 1, 0}, {normal, 1, 0}});

  tab.app.choose("snakes", "normal,you");
  finishMatch(tab);
  const Tallies expected{{easy, 1, 0}, {normal, 1, 1}};
  CHECK(tab.model().tallies == expected);
  CHECK(keptIn(tab) == expected);
}

TEST_CASE("a match is never a solo record, a best or a feat") {
  const auto won = afterWinning("snakes=you,easy&size=10x8");
  Tab& tab = *won;
  tab.wait(2000);
  CHECK(tab.result().end == End::won);
  CHECK(tab.result().rank == 0);
  CHECK(tab.result().earned.empty());
  CHECK_FALSE(tab.model().best);
  CHECK(recordTables(tab.app.records()).empty());
  CHECK(tab.keptScores().empty());
}

TEST_CASE("a match that is assisted, slowed, given up or among friends is not tallied") {
  for (const int way : {0, 1, 2, 3}) {
    INFO(way);
    Tab tab(way == 3 ? "snakes=you,you,normal&size=10x8" : "snakes=you,normal&size=10x8");
    finishRound(tab);
    if (way == 0) tab.app.steerByScript(Direction::up);
    if (way == 1) tab.app.choose("speed", "300");
    if (way == 2) tab.press({Action::giveUp});
    finishMatch(tab);
    CHECK(keptIn(tab).empty());
  }
}

TEST_CASE("tabs add to one tally, and a match that two of them hold counts once") {
  Tab tab("play=versus&size=10x8");
  finishRound(tab);
  tab.app.leave();
  Tab second = tab.another("play=versus&size=10x8");
  REQUIRE(matchIn(second).seats[1].rounds == 1);
  tab.press({Action::start});
  second.press({Action::start});
  finishMatch(tab);
  finishMatch(second);
  CHECK(keptIn(tab) == Tallies{{normal, 0, 1}});

  second.press({Action::restart});
  finishMatch(second);
  tab.app.refresh();
  CHECK(tab.model().tallies == Tallies{{normal, 0, 2}});
}

TEST_CASE("a match that two tabs play to different ends counts as it first ended") {
  const auto won = afterWinning("snakes=you,easy&size=10x8");
  const Tallies before = keptIn(*won);
  for (Record match : won->app.records().matches().everything()) {
    match.winner = easy;
    CHECK_FALSE(won->app.records().matches().add(match));
  }
  CHECK(keptIn(*won) == before);
}

TEST_CASE("the tally travels with the records, never doubles, and goes when they are cleared") {
  Tab tab("play=versus&size=10x8&seed=1");
  for (int match = 0; match < 2; ++match) {
    tab.press({Action::restart});
    finishMatch(tab);
  }
  Tab elsewhere;
  elsewhere.app.importRecords(tab.exported());
  CHECK(elsewhere.notices() == Kinds{NoticeKind::recordsImported, NoticeKind::matchesImported});
  elsewhere.app.importRecords(tab.exported());
  tab.app.importRecords(elsewhere.exported());
  for (const Tab* each : {&tab, &elsewhere})
    CHECK(each->model().tallies == Tallies{{normal, 0, 2}});
  CHECK(elsewhere.keptScores().empty());

  tab.press({Action::clearRecords, Action::confirm});
  CHECK(tab.model().tallies.empty());
  CHECK(keptIn(tab).empty());
}

TEST_CASE("with storage full, a match counts for the visit, and its result says so") {
  Tab tab("play=versus&size=10x8");
  tab.browser().quota = 0;
  finishMatch(tab);
  CHECK_FALSE(tab.result().isKept);
  CHECK(tab.model().tallies == Tallies{{normal, 0, 1}});
}

}  // namespace
}  // namespace snake::test
