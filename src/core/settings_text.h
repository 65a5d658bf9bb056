// Settings by name, as addresses, selectors, stored preferences and the command line give them.
#pragma once

#include <algorithm>
#include <array>
#include <expected>
#include <span>
#include <string>
#include <string_view>

#include "core/presets.h"
#include "core/settings.h"
#include "core/text.h"

namespace snake {

// The error lists what is allowed, in no particular language: "wall, wrap" or "1 – 100".
using Assignment = std::expected<void, std::string>;

// "preset" is accepted too. It fills in all of these but the last three, so apply it first.
inline constexpr std::array<std::string_view, 8> settingNames{"size",   "edges", "start", "speed",
                                                              "points", "food",  "maze",  "twists"};

// Changes nothing on failure. A maze may not fit the size: check isPlayable() after the last one.
Assignment assignSetting(Settings& settings, std::string_view name, std::string_view value);

std::string settingText(const Settings& settings, std::string_view name);

// Every setting, as "size=15x15&edges=wall&…".
std::string settingsQuery(const Settings& settings);

// Null for an unknown name.
const Preset* presetNamed(std::string_view name);

std::string rangeText(Range range);

// For an enum or a bool whose values are in the order of the names.
template <class Choice>
Assignment assignChoice(Choice& choice, std::span<const std::string_view> names,
                        std::string_view value) {
  const auto found = std::ranges::find(names, tidied(value));
  if (found == names.end()) return std::unexpected(joined(names, ", "));
  choice = static_cast<Choice>(found - names.begin());
  return {};
}

template <class Choice>
std::string choiceText(Choice choice, std::span<const std::string_view> names) {
  return std::string(names[static_cast<std::size_t>(choice)]);
}

}  // namespace snake
