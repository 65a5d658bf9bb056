// Preferences, and the address.
#include "support/tab.h"

namespace snake::test {
namespace {

using enum NoticeKind;

TEST_CASE("an address sets the game, in any order and spelling") {
  Tab tab(
      "?SIZE=30%20%C3%97%2020&speed=nightmare+&Preset=Loop&seed=7&lang=zh-CN&twists=fog,+zen"
      "&utm_source=x");
  CHECK(tab.notices().empty());
  CHECK(tab.settings() == settingsFrom("preset=loop&size=30x20&speed=40&twists=fog,zen"));
  CHECK(tab.app.preferences().language == Language::chinese);
  tab.app.perform(Action::restart);
  CHECK(tab.deal().seed == 7);
}

TEST_CASE("a bad value in an address is named, and the rest still applies") {
  Tab tab("?size=8x8&edges=<b>&maze=box&seed=-1&goal=100");
  CHECK(tab.settings() == settingsFrom("size=8x8"));
  CHECK(tab.app.takeNotices() ==
        Notices{{.kind = badSetting, .option = "seed", .value = "-1", .allowed = "0 – 4294967295"},
                {.kind = badSetting, .option = "edges", .value = "<b>", .allowed = "wall, wrap"},
                {.kind = mazeNeedsRoom, .count = 10, .total = 10},
                {.kind = goalNeedsRoom, .count = 62}});
  CHECK(Tab("?size=" + std::string(maxAddressBytes, '9')).notices() == Kinds{addressTooLong});
}

TEST_CASE("choices are remembered, and an address overwrites nothing") {
  Tab first;
  first.app.choose("preset", "retro");
  first.app.choose("twists", "fog");
  Tab linked = first.another("?preset=loop&lang=zh");
  CHECK(linked.settings() == settingsFrom("preset=loop"));
  linked.app.choose("theme", "lcd");
  CHECK(first.another().app.preferences() ==
        Preferences{.settings = settingsFrom("preset=retro&twists=fog"),
                    .theme = Theme::lcd,
                    .foodBlinks = true});
}

TEST_CASE("a newer page's choices are kept until the player chooses otherwise") {
  const Tab newer;
  newer.browser().storage["snake.preferences"] =
      encodePreferences({{}, {{"music", "on"}, {"theme", "neon"}}});
  Tab tab = newer.another();
  const auto unknown = [&] {
    return decodePreferences(tab.browser().storage["snake.preferences"]).value().newer.size();
  };
  tab.app.choose("lang", "zh");
  CHECK(unknown() == 2);
  tab.app.choose("theme", "dark");
  CHECK(unknown() == 1);
  CHECK(tab.notices().empty());
}

TEST_CASE("a first visit by touch is slower") {
  CHECK(Tab("", {}, true).game().intervalMs() == 300);
  CHECK(Tab("?preset=classic", {}, true).game().intervalMs() == 300);
  CHECK(Tab("?preset=calm", {}, true).game().intervalMs() == 800);
  CHECK(Tab().game().intervalMs() == 150);
}

TEST_CASE("other rules deal a new board, after asking if the run has scored") {
  Tab tab;
  tab.eat(1);
  tab.app.choose("size", "20x20");
  CHECK(tab.model().question == QuestionKind::abandonRun);
  tab.press({Action::decline});
  CHECK(tab.phase() == Phase::paused);
  CHECK(tab.another().app.preferences().settings.width == 15);

  tab.app.choose("size", "20x20");
  tab.press({Action::confirm});
  CHECK((tab.phase() == Phase::ready && tab.settings().width == 20));
  CHECK(tab.keptScores() == Scores{1});
}

TEST_CASE("a twist is explained until it has been played") {
  Tab tab("?twists=fog");
  CHECK(tab.model().newTwists == twistBit<Fog>);
  CHECK(tab.another("?twists=fog").model().newTwists == twistBit<Fog>);
  tab.press({Action::start});
  CHECK(tab.another("?twists=fog,zen").model().newTwists == twistBit<Zen>);
}

TEST_CASE("a look is worn only once it is earned, and export carries that") {
  Tab tab("?pattern=stripes");
  tab.app.choose("hue", "pink");
  tab.app.choose("pattern", "stripes");
  CHECK(tab.app.frame().look == Look{Hue::pink});
  tab.score(9);
  CHECK(tab.result().earned.empty());
  tab.score(10);
  CHECK(tab.result().earned == std::vector<Feat>{{"pattern", "stripes", 10, 10}});
  tab.score(11);
  CHECK(tab.result().earned.empty());

  Tab phone;
  phone.app.importRecords(tab.exported());
  phone.app.choose("pattern", "stripes");
  phone.app.choose("fruit", "orange");
  CHECK(phone.another().app.frame().look == Look{.pattern = Pattern::stripes});
}

TEST_CASE("each feat is earned by what it says, and by no less") {
  const auto earnedBy = [](const std::vector<Record>& records) {
    std::vector<const Record*> pointers;
    pointers.reserve(records.size());
    for (const Record& record : records) pointers.push_back(&record);
    std::string names;
    for (const Feat& feat : featsIn(pointers)) names += feat.isEarned() ? feat.value + ' ' : "";
    return names;
  };
  const auto run = [](const char* settings, int food, bool reachedGoal = false) {
    return Record{.length = food + 2, .reachedGoal = reachedGoal, .deal = {settingsFrom(settings)}};
  };
  const auto dailies = [](int days, bool reachedGoal) {
    std::vector<Record> records;
    for (int day = 20'900; day < 20'900 + days; ++day)
      records.push_back(
          {.day = day, .length = 3, .reachedGoal = reachedGoal, .deal = dailyDeal(day)});
    return records;
  };
  const auto threeStarsOn = [](std::size_t levels) {
    std::vector<Record> records;
    for (const JourneyLevel& level : journeyLevels().first(levels))
      records.push_back({.length = 30,
                         .reachedGoal = true,
                         .deal = {level.settingsAt(100)},
                         .moves = level.par,
                         .tookGold = true});
    return records;
  };
  CHECK(earnedBy({run("points=100", 9)}).empty());
  CHECK(earnedBy({run("", 25)}) == "stripes orange ");
  CHECK(earnedBy(threeStarsOn(3)).empty());
  CHECK(earnedBy(threeStarsOn(4)) == "melon ");
  CHECK(earnedBy(threeStarsOn(29)) == "stars melon ");
  CHECK(earnedBy(threeStarsOn(30)) == "diamonds stars melon ");
  CHECK(earnedBy({run("size=6x6", 33)}) == "stripes orange ");
  CHECK(earnedBy({run("size=6x6", 34)}) == "stripes rainbow orange ");
  CHECK(earnedBy({run("goal=24", 24, true)}) == "stripes ");
  CHECK(earnedBy({run("goal=25", 25, true)}) == "stripes chevrons orange ");
  CHECK(earnedBy({run("twists=fog,flip", 15), run("twists=zen", 14)}) == "stripes ");
  CHECK(earnedBy({run("twists=fog,flip", 15), run("twists=zen", 15)}) == "stripes grapes ");
  CHECK(earnedBy({run("speed=brisk", 20), run("speed=step", 20)}) == "stripes ");
  CHECK(earnedBy({run("speed=hard", 20)}) == "stripes peach ");
  CHECK(earnedBy(dailies(2, true)) == "cherry ");
  CHECK(earnedBy(dailies(6, false)) == "hearts ");
  CHECK(earnedBy(dailies(7, false)) == "hearts pineapple ");
}

}  // namespace
}  // namespace snake::test
