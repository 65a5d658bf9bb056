#include "app/preferences.h"

#include <algorithm>
#include <utility>

#include "core/text.h"

namespace snake {
namespace {

// Returns use(field, its names); or other(), for the name of a setting.
template <class Owner, class Use, class Other>
auto withField(Owner& preferences, std::string_view name, Use use, Other other) {
  if (name == "lang") return use(preferences.language, languageNames);
  if (name == "theme") return use(preferences.theme, themeNames);
  if (name == "pad") return use(preferences.pad, padNames);
  if (name == "sound") return use(preferences.sound, switchNames);
  if (name == "vibration") return use(preferences.vibration, switchNames);
  if (name == "numbers") return use(preferences.showsNumbers, switchNames);
  if (name == "blink") return use(preferences.foodBlinks, switchNames);
  return other();
}

}  // namespace

Assignment assignPreference(Preferences& preferences, std::string_view name,
                            std::string_view value) {
  if (name == "lang") value = value.substr(0, value.find_first_of("-_"));  // zh-CN is zh
  if (const Preset* preset = name == "preset" ? presetNamed(value) : nullptr) {
    preferences.showsNumbers = preset->showsNumbers;
    preferences.foodBlinks = preset->foodBlinks;
  }
  return withField(
      preferences, name,
      [&](auto& field, const auto& names) { return assignChoice(field, names, value); },
      [&] { return assignSetting(preferences.settings, name, value); });
}

std::string preferenceText(const Preferences& preferences, std::string_view name) {
  return withField(
      preferences, name, [](auto field, const auto& names) { return choiceText(field, names); },
      [&] { return settingText(preferences.settings, name); });
}

bool changesTheGame(std::string_view name) {
  return name == "preset" || std::ranges::count(settingNames, name) > 0;
}

bool dropCrampedMaze(Settings& settings) {
  return !settings.hasRoomForMaze() && std::exchange(settings.maze, Maze::none) != Maze::none;
}

std::string encodePreferences(const Preferences& preferences) {
  std::string text =
      "version=" + std::to_string(formatVersion) + '&' + settingsQuery(preferences.settings);
  for (const std::string_view name : preferenceNames) {
    text.append("&").append(name).append("=").append(preferenceText(preferences, name));
  }
  return text;
}

std::expected<Preferences, Fault> decodePreferences(std::string_view text) {
  const auto fields = queryFields(text);
  if (fields.empty() || fields[0].name != "version") return std::unexpected(Fault::unrecognised);
  if (numberFrom<int>(fields[0].value) > formatVersion) return std::unexpected(Fault::newer);

  Preferences preferences;
  for (const Field& field : std::span(fields).subspan(1)) {
    if (!assignPreference(preferences, field.name, field.value))
      return std::unexpected(Fault::altered);
  }
  if (!isPlayable(preferences.settings) || encodePreferences(preferences) != text) {
    return std::unexpected(Fault::altered);
  }
  return preferences;
}

}  // namespace snake
