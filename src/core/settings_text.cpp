#include "core/settings_text.h"

#include <vector>

#include "core/twists/catalogue.h"

namespace snake {
namespace {

template <class Entries>
std::string namesOf(const Entries& entries) {
  std::vector<std::string_view> names;
  names.reserve(entries.size());
  for (const auto& entry : entries) names.push_back(entry.name);
  return joined(names, ", ");
}

std::optional<int> numberIn(Range range, std::string_view text) {
  const auto number = numberFrom<int>(text);
  return number && range.contains(*number) ? number : std::nullopt;
}

std::string sizeText(int width, int height) {
  return std::to_string(width) + 'x' + std::to_string(height);
}

Assignment assignPreset(Settings& settings, std::string_view value) {
  const Preset* preset = presetNamed(value);
  if (preset == nullptr) return std::unexpected(namesOf(presets));
  Settings filled = preset->settings;
  filled.food = settings.food;
  filled.maze = settings.maze;
  filled.twists = settings.twists;
  settings = filled;
  return {};
}

Assignment assignSize(Settings& settings, std::string_view value) {
  const std::size_t cross = value.find('x');
  const auto width = numberIn(sideRange, value.substr(0, cross));
  const auto height =
      cross == std::string_view::npos ? width : numberIn(sideRange, value.substr(cross + 1));
  if (!width || !height) {
    return std::unexpected(sizeText(sideRange.lowest, sideRange.lowest) + " – " +
                           sizeText(sideRange.highest, sideRange.highest));
  }
  settings.width = *width;
  settings.height = *height;
  return {};
}

Assignment assignSpeed(Settings& settings, std::string_view value) {
  if (value.ends_with("ms")) value.remove_suffix(2);
  const auto named = std::ranges::find(difficulties, value, &Difficulty::name);
  const auto speed = named != difficulties.end() ? named->speed : numberIn(intervalRangeMs, value);
  if (!speed) return std::unexpected(rangeText(intervalRangeMs) + ", " + namesOf(difficulties));
  settings.speed = *speed;
  return {};
}

Assignment assignPoints(Settings& settings, std::string_view value) {
  const auto points = numberIn(pointsRange, value);
  if (!points) return std::unexpected(rangeText(pointsRange));
  settings.points = *points;
  return {};
}

Assignment assignFood(Settings& settings, std::string_view value) {
  std::string allowed;
  for (const int count : foodCounts) {
    if (value == std::to_string(count)) {
      settings.food = count;
      return {};
    }
    allowed += (allowed.empty() ? "" : ", ") + std::to_string(count);
  }
  return std::unexpected(allowed);
}

Assignment assignTwists(Settings& settings, std::string_view value) {
  TwistSet twists = 0;
  for (const std::string_view name : split(value, ",")) {
    if (name == "none") continue;
    if (twistBitNamed(name) == 0) return std::unexpected(joined(twistNames, ", "));
    twists |= twistBitNamed(name);
  }
  settings.twists = twists;
  return {};
}

std::string twistsText(TwistSet twists) {
  std::vector<std::string_view> names;
  for (const std::string_view name : twistNames) {
    if ((twists & twistBitNamed(name)) != 0) names.push_back(name);
  }
  return joined(names, ",");
}

}  // namespace

Assignment assignSetting(Settings& settings, std::string_view name, std::string_view value) {
  const std::string clean = tidied(value);
  if (name == "preset") return assignPreset(settings, clean);
  if (name == "size") return assignSize(settings, clean);
  if (name == "edges") return assignChoice(settings.edges, edgeNames, clean);
  if (name == "start") return assignChoice(settings.start, startNames, clean);
  if (name == "speed") return assignSpeed(settings, clean);
  if (name == "points") return assignPoints(settings, clean);
  if (name == "food") return assignFood(settings, clean);
  if (name == "maze") return assignChoice(settings.maze, mazeNames, clean);
  if (name == "twists") return assignTwists(settings, clean);
  return std::unexpected("preset, " + joined(settingNames, ", "));
}

std::string settingText(const Settings& settings, std::string_view name) {
  if (name == "size") return sizeText(settings.width, settings.height);
  if (name == "edges") return choiceText(settings.edges, edgeNames);
  if (name == "start") return choiceText(settings.start, startNames);
  if (name == "speed")
    return settings.speed == accelerating ? "accelerating" : std::to_string(settings.speed);
  if (name == "points") return std::to_string(settings.points);
  if (name == "food") return std::to_string(settings.food);
  if (name == "maze") return choiceText(settings.maze, mazeNames);
  if (name == "twists") return twistsText(settings.twists);
  const Preset* preset = presetOf(settings);
  return std::string(name == "preset" && preset != nullptr ? preset->name : "");
}

std::string settingsQuery(const Settings& settings) {
  std::string query;
  for (const std::string_view name : settingNames) {
    if (!query.empty()) query += '&';
    query.append(name).append("=").append(settingText(settings, name));
  }
  return query;
}

const Preset* presetNamed(std::string_view name) {
  const auto found = std::ranges::find(presets, tidied(name), &Preset::name);
  return found != presets.end() ? &*found : nullptr;
}

std::string rangeText(Range range) {
  return std::to_string(range.lowest) + " – " + std::to_string(range.highest);
}

}  // namespace snake
