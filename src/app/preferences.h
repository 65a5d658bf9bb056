// All that a player can choose: the game's settings, and how it looks, sounds and is held.
#pragma once

#include <array>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

#include "core/settings_text.h"
#include "replay/envelope.h"

namespace snake {

enum class Language : std::uint8_t { browser, english, chinese };
inline constexpr std::array<std::string_view, 3> languageNames{"auto", "en", "zh"};

enum class Theme : std::uint8_t { system, light, dark, contrast, lcd };
inline constexpr std::array<std::string_view, 5> themeNames{"auto", "light", "dark", "contrast",
                                                            "lcd"};

enum class Pad : std::uint8_t { onPhones, right, left, hidden };
inline constexpr std::array<std::string_view, 4> padNames{"auto", "right", "left", "hidden"};

inline constexpr std::array<std::string_view, 2> switchNames{"off", "on"};

// Those beyond settingNames.
inline constexpr std::array<std::string_view, 7> preferenceNames{
    "lang", "theme", "pad", "sound", "vibration", "numbers", "blink"};

struct Preferences {
  Settings settings;
  Language language = Language::browser;
  Theme theme = Theme::system;
  Pad pad = Pad::onPhones;
  bool sound = true;
  bool vibration = true;
  bool showsNumbers = false;
  bool foodBlinks = false;

  bool operator==(const Preferences&) const = default;
};

// Both take the names of settings too.
Assignment assignPreference(Preferences& preferences, std::string_view name,
                            std::string_view value);
std::string preferenceText(const Preferences& preferences, std::string_view name);

// Whether the name is "preset" or one of settingNames.
bool changesTheGame(std::string_view name);

// True if there was a maze with too little room.
bool dropCrampedMaze(Settings& settings);

std::string encodePreferences(const Preferences& preferences);
std::expected<Preferences, Fault> decodePreferences(std::string_view text);

}  // namespace snake
