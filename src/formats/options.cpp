#include "formats/options.h"

#include <algorithm>
#include <cassert>
#include <functional>

#include "formats/signature.h"
#include "formats/sketch_code.h"
#include "rules/twists/catalogue.h"

namespace snake {
namespace {

using Texts = std::vector<std::string>;

template <class Entries, class Text = std::identity>
Texts textsOf(const Entries& entries, Text textOf = {}) {
  Texts texts;
  for (const auto& entry : entries) texts.emplace_back(std::invoke(textOf, entry));
  return texts;
}

std::unexpected<std::string> allowing(const Texts& values) {
  return std::unexpected(joined(values, ", "));
}

std::optional<int> numberIn(Range range, std::string_view text) {
  const auto number = numberFrom<int>(text);
  return number && range.contains(*number) ? number : std::nullopt;
}

template <class Owner, class Value>
auto& valueIn(Owner& preferences, Value Preferences::* member) {
  return preferences.*member;
}

template <class Owner, class Value>
auto& valueIn(Owner& preferences, Value Settings::* member) {
  return preferences.settings.*member;
}

template <class Owner, class Value>
auto& valueIn(Owner& preferences, Value Look::* member) {
  return preferences.look.*member;
}

// For an enum or a bool whose values are in the order of the names.
template <auto member, const auto& names>
struct Choice {
  static Assignment read(Preferences& preferences, std::string_view value) {
    const auto found = std::ranges::find(names, value);
    if (found == names.end()) return allowing(menu());
    auto& chosen = valueIn(preferences, member);
    chosen = static_cast<std::remove_reference_t<decltype(chosen)>>(found - names.begin());
    return {};
  }
  static std::string text(const Preferences& preferences) {
    return nameOf(valueIn(preferences, member), names);
  }
  static Texts menu() { return textsOf(names); }
};

template <auto member>
using Switch = Choice<member, switchNames>;

struct LanguageOption : Choice<&Preferences::language, languageNames> {
  static Assignment read(Preferences& preferences, std::string_view value) {
    return Choice::read(preferences, value.substr(0, value.find_first_of("-_")));  // zh-CN is zh
  }
};

// It leaves the food, the maze, the twists and the goal as they are.
struct PresetOption {
  static Assignment read(Preferences& preferences, std::string_view value) {
    const Preset* preset = presetNamed(value);
    if (preset == nullptr) return allowing(menu());
    Settings& settings = preferences.settings;
    for (const auto number :
         {&Settings::width, &Settings::height, &Settings::speed, &Settings::points})
      settings.*number = preset->settings.*number;
    settings.edges = preset->settings.edges;
    settings.start = preset->settings.start;
    preferences.showsNumbers = preset->showsNumbers;
    preferences.foodBlinks = preset->foodBlinks;
    return {};
  }
  static std::string text(const Preferences& preferences) {
    const Preset* preset = presetOf(preferences.settings);
    return std::string(preset != nullptr ? preset->name : "");
  }
  static Texts menu() { return textsOf(presets, &Preset::name); }
};

struct SizeOption {
  static std::string textOf(int width, int height) {
    return std::to_string(width) + 'x' + std::to_string(height);
  }
  static Assignment read(Preferences& preferences, std::string_view value) {
    const std::size_t cross = value.find('x');
    const auto width = numberIn(sideRange, value.substr(0, cross));
    const auto height =
        cross == std::string_view::npos ? width : numberIn(sideRange, value.substr(cross + 1));
    if (!width || !height) {
      return std::unexpected(textOf(sideRange.lowest, sideRange.lowest) + " – " +
                             textOf(sideRange.highest, sideRange.highest));
    }
    preferences.settings.width = *width;
    preferences.settings.height = *height;
    return {};
  }
  static std::string text(const Preferences& preferences) {
    return textOf(preferences.settings.width, preferences.settings.height);
  }
  static Texts menu() { return textsOf(namedSizes); }
};

struct SpeedOption {
  static std::string textOf(int speed) {
    if (intervalRangeMs.contains(speed)) return std::to_string(speed);
    return std::string(std::ranges::find(difficulties, speed, &Difficulty::speed)->name);
  }
  static Assignment read(Preferences& preferences, std::string_view value) {
    if (value.ends_with("ms")) value.remove_suffix(2);
    const auto named = std::ranges::find(difficulties, value, &Difficulty::name);
    const auto speed =
        named != difficulties.end() ? named->speed : numberIn(intervalRangeMs, value);
    if (!speed) {
      return allowing(
          {rangeText(intervalRangeMs), joined(textsOf(difficulties, &Difficulty::name), ", ")});
    }
    preferences.settings.speed = *speed;
    return {};
  }
  static std::string text(const Preferences& preferences) {
    return textOf(preferences.settings.speed);
  }
  static Texts menu() {
    return textsOf(difficulties, [](const Difficulty& each) { return textOf(each.speed); });
  }
};

struct PointsOption {
  static Assignment read(Preferences& preferences, std::string_view value) {
    const auto points = numberIn(pointsRange, value);
    if (!points) return std::unexpected(rangeText(pointsRange));
    preferences.settings.points = *points;
    return {};
  }
  static std::string text(const Preferences& preferences) {
    return std::to_string(preferences.settings.points);
  }
  static Texts menu() { return {}; }
};

struct FoodOption {
  static Assignment read(Preferences& preferences, std::string_view value) {
    const int count = numberFrom<int>(value).value_or(0);
    if (std::ranges::count(foodCounts, count) == 0) return allowing(menu());
    preferences.settings.food = count;
    return {};
  }
  static std::string text(const Preferences& preferences) {
    return std::to_string(preferences.settings.food);
  }
  static Texts menu() {
    return textsOf(foodCounts, [](int count) { return std::to_string(count); });
  }
};

struct MazeOption : Choice<&Settings::maze, mazeNames> {
  static Assignment read(Preferences& preferences, std::string_view value) {
    Assignment result = Choice::read(preferences, value);
    if (result) preferences.settings.drawing = {};
    return result;
  }
};

// It leaves the size and the edges to their own options.
struct DrawingOption {
  static Assignment read(Preferences& preferences, std::string_view value) {
    const auto drawing = decodeDrawing(value);
    if (!drawing || drawing->isLevel()) return allowing({});
    preferences.settings.drawing = *drawing;
    return {};
  }
  static std::string text(const Preferences& preferences) {
    return encodeDrawing(preferences.settings.drawing);
  }
  static Texts menu() { return {}; }
};

struct TwistsOption {
  static Assignment read(Preferences& preferences, std::string_view value) {
    TwistSet twists = 0;
    for (const std::string_view name : split(value, ",")) {
      if (name == "none") continue;
      const auto entry = std::ranges::find(twistEntries, name, &TwistEntry::name);
      if (entry == twistEntries.end() || !entry->isDealt) return allowing(menu());
      twists |= entry->bit;
    }
    preferences.settings.twists = twists;
    return {};
  }
  static std::string text(const Preferences& preferences) {
    return joined(twistNamesIn(preferences.settings.twists), ",");
  }
  static Texts menu() { return twistNamesIn(dealtTwists); }
};

struct GoalOption {
  static std::string textOf(int goal) {
    return goal == fillTheBoard ? "fill" : std::to_string(goal);
  }
  static Assignment read(Preferences& preferences, std::string_view value) {
    constexpr Range goals{1, sideRange.highest * sideRange.highest - 1};
    const auto goal = value == textOf(fillTheBoard) ? fillTheBoard : numberIn(goals, value);
    if (!goal) return allowing({textOf(fillTheBoard), rangeText(goals)});
    preferences.settings.goal = *goal;
    return {};
  }
  static std::string text(const Preferences& preferences) {
    return textOf(preferences.settings.goal);
  }
  static Texts menu() { return textsOf(namedGoals, textOf); }
};

struct SnakesOption {
  static Assignment read(Preferences& preferences, std::string_view value) {
    const std::span kinds = std::span(contenderNames).subspan(1);
    const auto refusal =
        std::unexpected(rangeText({fewestSeats, mostSeats}) + " × " + joined(textsOf(kinds), ", "));
    Contenders snakes{};
    Seat count = 0;
    for (const std::string_view name : split(value, ",")) {
      const auto found = std::ranges::find(kinds, name);
      if (found == kinds.end() || count == mostSeats) return refusal;
      snakes[count++] = static_cast<Contender>(1 + (found - kinds.begin()));
    }
    if (count < fewestSeats) return refusal;
    preferences.settings.snakes = snakes;
    return {};
  }
  static std::string text(const Preferences& preferences) {
    const Settings& settings = preferences.settings;
    Texts names;
    for (Seat seat = 0; seat < settings.seats(); ++seat)
      names.push_back(nameOf(settings.snakes[seat], contenderNames));
    return joined(names, ",");
  }
  static Texts menu() { return {"you,easy", "you,normal", "you,hard", "you,you"}; }
};

struct NameOption {
  static Assignment read(Preferences& preferences, std::string_view value) {
    preferences.name = cleanName(value);
    return {};
  }
  static std::string text(const Preferences& preferences) { return preferences.name; }
  static Texts menu() { return {}; }
};

template <class Values>
constexpr Option option(std::string_view name, Option::Kind kind) {
  return {name, kind, &Values::read, &Values::text, &Values::menu};
}

using enum Option::Kind;

constexpr std::array table{
    option<PresetOption>("preset", shorthand),
    option<SizeOption>("size", setting),
    option<Choice<&Settings::edges, edgeNames>>("edges", setting),
    option<Choice<&Settings::start, startNames>>("start", setting),
    option<SpeedOption>("speed", speed),
    option<PointsOption>("points", setting),
    option<FoodOption>("food", setting),
    option<MazeOption>("maze", setting),
    option<DrawingOption>("drawing", drawn),
    option<TwistsOption>("twists", setting),
    option<GoalOption>("goal", goal),
    option<SnakesOption>("snakes", seats),
    option<LanguageOption>("lang", comfort),
    option<Choice<&Preferences::theme, themeNames>>("theme", comfort),
    option<Choice<&Preferences::pad, padNames>>("pad", comfort),
    option<Switch<&Preferences::sound>>("sound", comfort),
    option<Switch<&Preferences::vibration>>("vibration", comfort),
    option<Switch<&Preferences::showsNumbers>>("numbers", comfort),
    option<Switch<&Preferences::foodBlinks>>("blink", comfort),
    option<Choice<&Look::hue, hueNames>>("hue", look),
    option<Choice<&Look::pattern, patternNames>>("pattern", look),
    option<Choice<&Look::fruit, fruitNames>>("fruit", look),
    option<NameOption>("name", freeText),
};

}  // namespace

std::span<const Option> options() { return table; }

const Option* optionNamed(std::string_view name) {
  const auto found = std::ranges::find(table, name, &Option::name);
  return found != table.end() ? &*found : nullptr;
}

Assignment assignSetting(Settings& settings, std::string_view name, std::string_view value) {
  assert(optionNamed(name) != nullptr);
  Preferences preferences{settings};
  Assignment result = optionNamed(name)->assign(preferences, value);
  settings = preferences.settings;
  return result;
}

std::string settingText(const Settings& settings, std::string_view name) {
  assert(optionNamed(name) != nullptr);
  return optionNamed(name)->text({settings});
}

std::string settingsQuery(const Settings& settings) {
  Texts fields;
  if (settings.level != freePlay) fields.push_back("level=" + std::to_string(settings.level));
  if (settings.drawing) fields.push_back("drawing=" + checksumOf(encodeDrawing(settings.drawing)));
  if (settings.isLevel()) return fields[0] + "&speed=" + settingText(settings, "speed");
  const Preferences chosen{settings};
  const Preferences usual;
  bool isInVersion1 = true;
  for (const Option& each : table) {
    if (!each.changesTheGame() || each.kind == shorthand || each.kind == drawn) continue;
    const std::string value = each.text(chosen);
    if (isInVersion1 || value != each.text(usual))
      fields.push_back(std::string(each.name) + '=' + value);
    if (each.name == "twists") isInVersion1 = false;
  }
  return joined(fields, "&");
}

std::vector<std::string> twistNamesIn(TwistSet twists) {
  Texts names;
  for (TwistSet bit = 1; bit != 0 && bit <= twists; bit <<= 1) {
    const auto entry = std::ranges::find(twistEntries, bit & twists, &TwistEntry::bit);
    if (entry != twistEntries.end()) names.emplace_back(entry->name);
  }
  return names;
}

const Preset* presetNamed(std::string_view name) {
  const auto found = std::ranges::find(presets, tidied(name), &Preset::name);
  return found != presets.end() ? &*found : nullptr;
}

std::string rangeText(Range range) {
  return std::to_string(range.lowest) + " – " + std::to_string(range.highest);
}

}  // namespace snake
