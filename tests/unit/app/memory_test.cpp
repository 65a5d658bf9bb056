// Preferences, addresses and records.
#include <algorithm>

#include "support/tab.h"

namespace snake::test {
namespace {

bool isStored(const Tab& tab, const std::string& value) {
  return std::ranges::any_of(*tab.host.storage,
                             [&](const auto& entry) { return entry.second == value; });
}

TEST_CASE("an address sets the game, in any order and spelling") {
  Tab tab(
      "?SIZE=30%20%C3%97%2020&speed=nightmare+&Preset=Loop&seed=7&lang=zh-CN&twists=fog,+zen&utm_"
      "source=x");
  CHECK(tab.notices().empty());
  CHECK(tab.settings() == settingsFrom("preset=loop&size=30x20&speed=40&twists=fog,zen"));
  CHECK(tab.app.choice("lang") == "zh");
  tab.app.perform(Action::restart);
  CHECK(tab.app.session().run().deal.seed == 7);
}

TEST_CASE("a bad value in an address is named, and the rest still applies") {
  Tab tab("?size=8x8&speed=<b>&maze=box&seed=-1");
  CHECK(tab.settings() == settingsFrom("size=8x8"));
  const Texts notices = tab.notices();
  REQUIRE(notices.size() == 3);
  CHECK(notices[0] == "bad_setting:seed:-1:0 – 4294967295");
  CHECK(notices[1].starts_with("bad_setting:speed:<b>:20 – 2000"));
  CHECK(notices[2] == "maze_needs_room:10");
  CHECK(Tab("?size=" + std::string(maxAddressBytes, '9')).notices() ==
        Texts{"address_too_long:16384"});
}

TEST_CASE("choices are remembered, and an address overwrites nothing") {
  Tab first;
  first.app.choose("preset", "retro");
  first.app.choose("twists", "fog");
  Tab linked = first.another("?preset=loop&lang=zh");
  CHECK(linked.settings() == settingsFrom("preset=loop"));
  linked.app.choose("theme", "lcd");
  const Tab later = first.another();
  CHECK(later.app.preferences() == Preferences{.settings = settingsFrom("preset=retro&twists=fog"),
                                               .theme = Theme::lcd,
                                               .foodBlinks = true});
}

TEST_CASE("a first visit by touch is slower") {
  CHECK(Tab("", {}, true).game().intervalMs() == 300);
  CHECK(Tab("?preset=classic", {}, true).game().intervalMs() == 300);
  CHECK(Tab("?preset=calm", {}, true).game().intervalMs() == 800);
  CHECK(Tab().game().intervalMs() == 150);
}

TEST_CASE("each combination of settings keeps its ten best") {
  Tab tab("size=20x20");
  for (const int food : {3, 1, 12, 2, 4, 5, 6, 7, 8, 9, 10, 11}) tab.score(food);
  CHECK(tab.status().rank == 2);
  CHECK(tab.status().best == 12);
  CHECK(tab.topScores() == std::vector{12, 11, 10, 9, 8, 7, 6, 5, 4, 3});
  CHECK(tab.host.storage->size() == 10);
  CHECK(tab.another("size=20x20&speed=hard").topScores().empty());
}

TEST_CASE("beating the best is announced once, and splits compare with it") {
  Tab tab("size=30x30&seed=2");
  tab.score(25);
  const auto bestMs = static_cast<double>(tab.game().stopwatch().elapsedMs);
  tab.app.perform(Action::restart);
  tab.eat(27);
  CHECK(std::ranges::count(tab.app.takeCues(), CueKind::best, &Cue::kind) == 1);
  CHECK(tab.status().splits == std::vector<Split>{{25, bestMs, bestMs}});
}

TEST_CASE("two tabs keep each other's records") {
  Tab one;
  Tab two = one.another();
  one.eat(2);
  two.score(3);
  one.app.perform(Action::giveUp);
  CHECK(one.topScores() == std::vector{3, 2});
  CHECK_FALSE(one.status().isNewBest);
}

TEST_CASE("what format version 1 stored still opens whole") {
  const FakeHost browser;
  *browser.storage = {
      {"snake.preferences",
       "version=1&size=15x15&edges=wall&start=centre&speed=150&points=1&food=1&maze=none&twists=&"
       "lang=auto&theme=lcd&pad=auto&sound=on&vibration=on&numbers=off&blink=off"},
      {"snake.record.size=15x15&edges=wall&start=centre&speed=150&points=1&food=1&maze=none&twists="
       ".ZXSabI",
       "R1AAAvvAAKKqQwAE-3gS1AAAWWCAQwEulgAAAAKCM0GEC0GAXCVRNGLObDSb"},
      {"snake.unfinished.1.FOHZRA", "S1AAAVVCAQwEulgAAAAQHDQY0ewyRXCPZO"}};
  Tab tab("", browser);
  CHECK(tab.app.choice("theme") == "lcd");
  CHECK((tab.phase() == Phase::paused && tab.game().score() == 2));
  CHECK(tab.topScores() == std::vector{3});
  tab.app.watchRecord(1);
  tab.app.perform(Action::skipToEnd);
  CHECK(tab.game().score() == 3);
  CHECK(tab.notices().empty());
}

TEST_CASE("damaged and newer data is kept through later play") {
  Tab before;
  before.app.choose("theme", "dark");
  before.score(2);
  before.app.perform(Action::restart);
  before.eat(1);
  bool isNewer = false;
  SUBCASE("damaged") { isNewer = false; }
  SUBCASE("newer") { isNewer = true; }
  for (auto& [key, value] : *before.host.storage)
    value[isNewer ? value.find_first_of("12") : value.size() - 3] = isNewer ? '3' : '!';
  const FakeHost::Storage unreadable = *before.host.storage;

  Tab after = before.another();
  after.app.choose("theme", "lcd");
  after.score(1);
  after.app.perform(Action::clearRecords);
  after.app.perform(Action::confirm);
  CHECK(after.notices() == Texts{isNewer ? "data_newer" : "data_damaged"});
  for (const auto& [key, value] : unreadable) {
    CHECK(isStored(after, value));
    if (isNewer) CHECK(after.host.read(key) == value);
  }
}

TEST_CASE("full storage is mentioned once, loses nothing, and the visit keeps its records") {
  Tab tab;
  for (int run = 0; run < 10; ++run) tab.score(1);
  const FakeHost::Storage before = *tab.host.storage;
  tab.host.isFull = true;
  tab.score(2);
  tab.score(3);
  CHECK(tab.notices() == Texts{"storage_failed"});
  CHECK(tab.topScores().front() == 3);
  CHECK(*tab.host.storage == before);
}

TEST_CASE("records import by merging, however the file was wrapped") {
  Tab source;
  source.score(4);
  source.score(2);
  std::string file = source.app.exportRecords();
  file.insert(40, "\r\n  ");
  Tab target = Tab().another();
  target.score(3);
  target.app.importRecords("\ufeff" + file);
  target.app.open(file);
  CHECK(target.notices() == Texts{"records_imported:2:2", "records_imported:0:2"});
  CHECK(target.topScores() == std::vector{4, 3, 2});
}

TEST_CASE("an imported score is recomputed, and bad entries are counted") {
  Tab source;
  source.score(2);
  Record forged = source.app.topTen().front();
  forged.score = 9000;
  const std::string file = writeRecordsFile(std::array{forged, forged});
  Tab tab;
  tab.app.importRecords(file.substr(0, file.size() - 9));
  tab.app.importRecords("shopping list");
  CHECK(tab.topScores() == std::vector{2});
  CHECK(tab.notices() ==
        Texts{"records_imported:1:1", "bad_records:cut_off:1", "bad_records:unrecognised"});
}

TEST_CASE("clearing records asks first") {
  Tab tab;
  tab.score(1);
  for (const Action answer : {Action::decline, Action::confirm}) {
    CHECK(tab.status().best == 1);
    tab.app.perform(Action::clearRecords);
    tab.app.perform(answer);
  }
  CHECK(tab.topScores().empty());
  CHECK(tab.status().best == 0);
}

}  // namespace
}  // namespace snake::test
