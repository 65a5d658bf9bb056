// A score earned by hand is recorded exactly once, whatever happens next.
#include <algorithm>

#include "support/tab.h"

namespace snake::test {
namespace {

using enum Action;
using enum NoticeKind;

TEST_CASE("each combination of settings keeps its ten best") {
  Tab tab("size=20x20");
  for (const int food : {3, 1, 12, 2, 4, 5, 6, 7, 8, 9, 10, 11}) tab.score(food);
  CHECK(tab.result().rank == 2);
  CHECK(tab.result().overBest == Margin{Unit::points, -1});
  CHECK(tab.best() == 12);
  CHECK(tab.keptScores() == Scores{12, 11, 10, 9, 8, 7, 6, 5, 4, 3});
  CHECK(tab.another("size=20x20&speed=hard").best() == 0);
}

TEST_CASE("beating the best is announced once, and splits compare with it") {
  Tab tab("size=30x30&seed=2");
  tab.score(25);
  const auto bestMs = static_cast<double>(tab.game().stopwatch().elapsedMs);
  tab.press({restart});
  tab.eat(27);
  CHECK(std::ranges::count(tab.app.takeCues(), CueKind::best, &Cue::kind) == 1);
  CHECK(tab.model().splits ==
        std::vector<Split>{{25, {Unit::time, bestMs}, Margin{Unit::time, 0}}});
}

TEST_CASE("the part of a run that was played by hand counts, however the rest goes") {
  Tab tab;
  tab.eat(3);
  tab.press({pause});
  SUBCASE("the autopilot, which asks first") {
    tab.press({autopilot, decline});
    CHECK(tab.model().eligibility == Eligibility::counts);
    tab.press({autopilot, confirm});
    while (tab.game().score() < 5) tab.step();
  }
  SUBCASE("the hint") {
    tab.press({hint});
    tab.eat(2);
  }
  SUBCASE("a script") {
    tab.press({start});
    tab.app.steerByScript(tab.game().heading());
    tab.eat(2);
  }
  SUBCASE("another difficulty") {
    tab.app.choose("speed", "hard");
    CHECK(tab.game().intervalMs() == 100);
    tab.eat(2);
  }
  SUBCASE("another difficulty, at which no step is played") { tab.app.choose("speed", "hard"); }
  CHECK(tab.keptScores() == Scores{3});
  CHECK(tab.best() == 3);
  tab.press({restart});
  CHECK(tab.keptScores() == Scores{3});
}

TEST_CASE("a run that was recorded and then played on by hand has one record") {
  Tab tab;
  tab.eat(3);
  tab.app.choose("speed", "hard");
  tab.app.choose("speed", "brisk");
  tab.eat(2);
  tab.press({giveUp});
  CHECK(tab.keptScores() == Scores{5});
  CHECK((tab.result().rank == 1 && !tab.result().overBest));
}

TEST_CASE("nothing done in a replay reaches the run behind it") {
  Tab other("size=20x20");
  other.score(1);
  Tab tab;
  tab.eat(2);
  tab.app.open(other.link());
  for (const Action action : {autopilot, hint, giveUp, undo}) CHECK_FALSE(tab.app.allows(action));
  tab.app.steerByScript(Direction::up);
  tab.press({closeReplay});
  CHECK((tab.game().score() == 2 && tab.model().eligibility == Eligibility::counts));
}

TEST_CASE("demos never push out a person's run") {
  Tab tab;
  tab.eat(8);
  tab.app.leave();
  for (const char* address : {"seed=1", "seed=2", "seed=3", "seed=4", "seed=5", "seed=6"}) {
    Tab demo = tab.another(address);
    demo.press({autopilot});
    while (demo.game().score() < 1) demo.step();
    demo.app.leave();
  }
  CHECK(tab.another().game().score() == 8);
  CHECK(tab.host.keysStartingWith("snake.spare.").size() == SavedRuns::mostKept);
}

TEST_CASE("a person's run that is pushed out by four others is recorded") {
  Tab tab;
  tab.eat(8);
  for (const char* address : {"seed=1", "seed=2", "seed=3", "seed=4"}) {
    CHECK(tab.keptScores().empty());
    tab.another(address).eat(1);
  }
  CHECK(tab.keptScores() == Scores{8});
  tab.eat(1);
  tab.press({giveUp});
  CHECK(tab.keptScores() == Scores{9});
}

TEST_CASE("a demo gives up its storage to a record") {
  Tab demo("size=12x12");
  demo.press({autopilot});
  while (demo.game().score() < 100) demo.step();
  demo.app.leave();
  demo.browser().quota = demo.browser().bytesUsed();
  Tab tab = demo.another();
  tab.score(2);
  CHECK(tab.notices().empty());
  CHECK(tab.keptScores() == Scores{2});
}

TEST_CASE("full storage loses nothing, and every record that it refuses says so") {
  Tab tab;
  for (int run = 0; run < 10; ++run) tab.score(1);
  tab.browser().quota = 0;
  tab.press({restart});
  tab.eat(2);
  CHECK_FALSE(tab.model().isBeatingBest);
  tab.press({giveUp});
  CHECK_FALSE(tab.result().isKept);
  CHECK(tab.notices() == Kinds{storageFailed});
  tab.press({restart});
  tab.eat(3);
  tab.press({restart});
  CHECK(tab.notices() == Kinds{recordNotKept});
  CHECK(tab.best() == 3);
  CHECK(tab.keptScores() == Scores(10, 1));

  Tab phone;
  phone.browser().quota = 0;
  phone.app.importRecords(tab.exported());
  CHECK(phone.app.takeNotices() == Notices{{storageFailed},
                                           {.kind = recordsImported, .count = 0, .total = 12},
                                           {.kind = recordsNotKept, .count = 10}});
}

TEST_CASE("a run shows once, although storage took only its earlier stage") {
  Tab tab;
  tab.eat(2);
  tab.press({restart, undo});
  tab.browser().quota = 0;
  tab.eat(1);
  tab.press({giveUp});
  tab.app.refresh();
  const std::vector<RecordTable> tables = recordTables(tab.app.records());
  CHECK((tables.at(0).rows.size() == 1 && tables.at(0).rows[0].figures.score == 3));
  CHECK(tab.keptScores() == Scores{2});
}

TEST_CASE("taking back records the score first, then plays on assisted") {
  Tab tab;
  tab.eat(6);
  tab.crash();
  const Game crashed = tab.game();
  tab.press({takeBack});
  CHECK(tab.game().steps() == crashed.steps() - 3000 / 150);
  CHECK((tab.model().eligibility == Eligibility::assisted && tab.model().isWarning));
  CHECK(tab.reloaded().game().steps() == tab.game().steps());
  tab.eat(5);
  tab.press({giveUp});
  CHECK(tab.keptScores() == Scores{crashed.score()});
  const Game final = tab.game();
  tab.press({watch, skipToEnd});
  CHECK(looksTheSame(tab.game(), final));
}

TEST_CASE("damaged and newer data is kept through later play") {
  Tab before;
  before.app.choose("theme", "dark");
  before.score(2);
  before.press({restart});
  before.eat(1);
  bool isNewer = false;
  SUBCASE("damaged") { isNewer = false; }
  SUBCASE("newer") { isNewer = true; }
  before.browser().storage.erase("snake.ended");
  for (auto& [key, value] : before.browser().storage)
    value[isNewer ? value.find_first_of("12") : value.size() - 3] = isNewer ? '3' : '!';
  const FakeBrowser::Storage unreadable = before.browser().storage;
  REQUIRE(unreadable.size() == 3);

  Tab after = before.another();
  after.app.choose("theme", "lcd");
  after.score(1);
  after.press({clearRecords, confirm});
  CHECK(after.notices() == Kinds{isNewer ? dataNewer : dataDamaged});
  for (const auto& [key, value] : unreadable) {
    CHECK(std::ranges::count(after.browser().storage, value,
                             &FakeBrowser::Storage::value_type::second) == 1);
    if (isNewer) CHECK(after.host.read(key) == value);
  }
}

TEST_CASE("records import by merging, however the file was wrapped") {
  Tab source;
  source.score(4);
  source.score(2);
  std::string file = source.exported();
  file.insert(40, "\r\n  ");
  Tab target("seed=1");
  target.score(3);
  target.app.importRecords("\ufeff" + file);
  target.app.open(file);
  CHECK(target.app.takeNotices() == Notices{{.kind = recordsImported, .count = 2, .total = 2},
                                            {.kind = recordsImported, .count = 0, .total = 2}});
  CHECK(target.keptScores() == Scores{4, 3, 2});
  CHECK(target.best() == 4);
}

TEST_CASE("an import counts only the records that stay") {
  std::vector<Record> worstFirst;
  for (int food = 1; food <= 14; ++food) {
    Tab source;
    source.score(food);
    worstFirst.push_back(*source.app.records().everything().front());
  }
  for (Record& record : worstFirst) record.runId = 0;
  Tab tab;
  tab.app.importRecords(writeRecordsFile(worstFirst));
  CHECK(tab.app.takeNotices() == Notices{{.kind = recordsImported, .count = 10, .total = 14}});
}

TEST_CASE("two exports of one run, at two stages, make one record") {
  Tab laptop;
  laptop.eat(2);
  laptop.press({restart});
  const std::string early = laptop.exported();
  laptop.press({undo});
  laptop.eat(1);
  laptop.press({giveUp});
  Tab phone;
  for (const std::string& file : {early, laptop.exported(), early}) phone.app.importRecords(file);
  CHECK(phone.keptScores() == Scores{3});
}

TEST_CASE("an imported score is worked out again, and bad entries are counted") {
  Tab source;
  source.score(2);
  Record forged = *source.app.records().everything().front();
  forged.score = 9000;
  const std::string file = writeRecordsFile(std::array{forged, forged});
  Tab tab;
  tab.app.importRecords(file.substr(0, file.size() - 9));
  tab.app.importRecords("shopping list");
  CHECK(tab.keptScores() == Scores{2});
  CHECK(tab.app.takeNotices() == Notices{{.kind = recordsImported, .count = 1, .total = 1},
                                         {recordsSkipped, Fault::cutOff, 1},
                                         {badRecords, Fault::unrecognised}});
}

TEST_CASE("every table that holds something is listed, whatever is on the board") {
  Tab laptop("size=20x20");
  laptop.score(2);
  laptop.score(1);
  ++laptop.browser().day;
  laptop.press({daily});
  laptop.score(3);
  Tab phone("", {}, true);
  phone.app.importRecords(laptop.exported());
  const std::vector<RecordTable> tables = recordTables(phone.app.records());
  REQUIRE(tables.size() == 2);
  CHECK((tables[0].daily.value_or(DailyResult{}).number == 2 && tables[0].rows.size() == 1));
  CHECK((tables[1].settings == settingsFrom("size=20x20") && tables[1].rows.size() == 2));
  phone.app.watchRecord(tables[1].rows[1].id);
  phone.press({skipToEnd});
  CHECK(phone.game().score() == 1);
}

TEST_CASE("clearing records asks first") {
  Tab tab;
  tab.score(1);
  tab.press({restart, clearRecords, decline});
  CHECK(tab.best() == 1);
  tab.press({clearRecords, confirm});
  CHECK((tab.keptScores().empty() && tab.best() == 0));
}

TEST_CASE("a result suggests one next step, and following it works") {
  Tab tab;
  tab.score(1);
  CHECK(tab.result().suggestion == Suggestion::daily);
  tab.score(1);
  CHECK(tab.result().suggestion == Suggestion::slower);
  tab.press({followSuggestion});
  CHECK(tab.game().intervalMs() == 300);
  tab.score(8);
  tab.score(12);
  CHECK(tab.result().suggestion == Suggestion::share);
  tab.score(10);
  CHECK(tab.result().suggestion == Suggestion::raceBest);
  tab.press({followSuggestion});
  CHECK(tab.model().ghost.value_or(GhostModel{}).runner.result.score == 12);
}

}  // namespace
}  // namespace snake::test
