#include "formats/preferences_text.h"

#include <algorithm>

namespace snake {
namespace {

constexpr int latestVersion = 2;
constexpr std::string_view checkMark = "&check=";

// Version 1 has no checksum, but always has these names, in this order.
constexpr std::array<std::string_view, 16> version1Names{
    "version", "size", "edges", "start", "speed", "points",    "food",    "maze",
    "twists",  "lang", "theme", "pad",   "sound", "vibration", "numbers", "blink"};

}  // namespace

std::string encodePreferences(const StoredPreferences& preferences) {
  std::string text = "version=" + std::to_string(latestVersion);
  const auto add = [&](std::string_view name, std::string_view value) {
    text.append("&").append(name).append("=").append(percentEncoded(value));
  };
  for (const Option& option : options()) {
    const std::string value = option.text(preferences.known);
    if (option.kind != Option::Kind::shorthand && value != option.text({})) add(option.name, value);
  }
  for (const Field& field : preferences.newer) add(field.name, field.value);
  return text + std::string(checkMark) + checksumOf(text);
}

std::expected<StoredPreferences, Fault> decodePreferences(std::string_view text) {
  const std::string_view checked = text.substr(0, text.rfind(checkMark));
  const std::vector<Field> fields = queryFields(checked);
  if (fields.empty() || fields[0].name != "version") return std::unexpected(Fault::unrecognised);
  const int version = numberFrom<int>(fields[0].value).value_or(0);
  if (version > latestVersion) return std::unexpected(Fault::newer);
  const bool isIntact = version == 1 ? std::ranges::equal(fields, version1Names, {}, &Field::name)
                                     : text.ends_with(std::string(checkMark) + checksumOf(checked));
  if (!isIntact) return std::unexpected(Fault::altered);

  StoredPreferences preferences;
  for (const Field& field : std::span(fields).subspan(1)) {
    const Option* option = optionNamed(field.name);
    if (option != nullptr && option->assign(preferences.known, field.value)) continue;
    if (version == 1) return std::unexpected(Fault::altered);
    preferences.newer.push_back(field);
  }
  fitSettings(preferences.known.settings);
  return preferences;
}

}  // namespace snake
