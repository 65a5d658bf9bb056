#include "formats/preferences_text.h"
#include "support/games.h"

namespace snake::test {
namespace {

TEST_CASE("settings read as people type them") {
  for (const char* size : {"30x20", "30X20", " 30 × 20 ", "30*20", "\ufeff30x20\n"}) {
    Settings settings;
    CHECK(assignSetting(settings, "size", size));
    CHECK(settings.grid() == Grid{30, 20, false});
  }
  for (const auto& [text, speed] : {std::pair{"Relaxed", 800},
                                    {"easy", 500},
                                    {"NORMAL", 300},
                                    {"brisk", 150},
                                    {"hard", 100},
                                    {"nightmare", 50},
                                    {"Nightmare +", 40},
                                    {"20", 20},
                                    {"2000 ms", 2000},
                                    {"accelerating", accelerating}}) {
    CHECK(settingsFrom(std::string("speed=") + text).speed == speed);
  }
  CHECK(settingText(settingsFrom("twists=Fog, bonus,,fog"), "twists") == "bonus,fog");
}

TEST_CASE("a value that cannot be used changes nothing, and says what is allowed") {
  for (const auto& [name, value, allowed] : {std::tuple{"size", "5x6", "6x6 – 100x100"},
                                             {"size", "6x101", "6x6"},
                                             {"size", "10x", "6x6"},
                                             {"size", "10x10x10", "6x6"},
                                             {"speed", "0", "20 – 2000, easy"},
                                             {"speed", "19", "20"},
                                             {"speed", "2001", "20"},
                                             {"speed", "99999999999", "20"},
                                             {"edges", "soft", "wall, wrap"},
                                             {"food", "2", "1, 3, 5"},
                                             {"points", "0", "1 – 100"},
                                             {"maze", "", "none, box"},
                                             {"twists", "fog,lava", "bonus, bricks"},
                                             {"preset", "pro", "classic, arena"}}) {
    Settings settings;
    CHECK(assignSetting(settings, name, value).error().starts_with(allowed));
    CHECK(settings == Settings{});
  }
}

TEST_CASE("settings survive being written as text") {
  const Settings settings =
      settingsFrom("preset=pocket&size=99x12&edges=wrap&food=5&maze=mill&twists=zen,flip");
  CHECK(settingsFrom(settingsQuery(settings)) == settings);
}

TEST_CASE("every value in every menu is allowed, and survives storage") {
  for (const Option& option : options()) {
    for (const std::string& value : option.menu()) {
      INFO(option.name, "=", value);
      Preferences preferences;
      REQUIRE(option.assign(preferences, value));
      CHECK(option.text(preferences) == value);
      CHECK(decodePreferences(encodePreferences({preferences})).value().known == preferences);
    }
  }
}

TEST_CASE("stored preferences keep what a newer page has added, and show damage") {
  const std::string stored =
      encodePreferences({{.theme = Theme::lcd}, {{"hat", "a&b"}, {"twists", "lava"}}});
  CHECK(decodePreferences(stored).value().known == Preferences{.theme = Theme::lcd});
  CHECK(encodePreferences(decodePreferences(stored).value()) == stored);
  CHECK(decodePreferences(stored.substr(0, 20)).error() == Fault::altered);
  CHECK(decodePreferences("version=3").error() == Fault::newer);
}

TEST_CASE("a goal must leave room for the snake and the walls") {
  CHECK(isPlayable(settingsFrom("size=6x6&goal=34")));
  Settings tooMany = settingsFrom("size=6x6&goal=35");
  CHECK_FALSE(isPlayable(tooMany));
  CHECK(fitSettings(tooMany).goal);
  CHECK(tooMany == settingsFrom("size=6x6"));
}

}  // namespace
}  // namespace snake::test
