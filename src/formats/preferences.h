// All that a player can choose: the game's settings, and how it looks, sounds and is held.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "content/looks.h"
#include "content/settings.h"

namespace snake {

enum class Language : std::uint8_t { browser, english, chinese };
inline constexpr std::array<std::string_view, 3> languageNames{"auto", "en", "zh"};

enum class Theme : std::uint8_t { system, light, dark, contrast, lcd };
inline constexpr std::array<std::string_view, 5> themeNames{"auto", "light", "dark", "contrast",
                                                            "lcd"};

enum class Pad : std::uint8_t { onPhones, right, left, hidden };
inline constexpr std::array<std::string_view, 4> padNames{"auto", "right", "left", "hidden"};

inline constexpr std::array<std::string_view, 2> switchNames{"off", "on"};

struct Preferences {
  Settings settings{};
  Language language = Language::browser;
  Theme theme = Theme::system;
  Pad pad = Pad::onPhones;
  bool sound = true;
  bool vibration = true;
  bool showsNumbers = false;
  bool foodBlinks = false;
  Look look{};
  std::string name{};

  bool operator==(const Preferences&) const = default;
};

}  // namespace snake
