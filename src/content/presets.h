// The named choices that the selectors offer.
#pragma once

#include <array>
#include <string_view>

#include "content/settings.h"

namespace snake {

struct Preset {
  std::string_view name;
  Settings settings;
  bool showsNumbers = false;
  bool foodBlinks = false;
};

inline const std::array presets{
    Preset{.name = "classic", .settings = {}},
    Preset{
        .name = "arena",
        .settings = {.width = 45, .height = 30, .start = Start::random, .speed = 300, .points = 5},
        .showsNumbers = true},
    Preset{.name = "retro",
           .settings = {.width = 30, .height = 30, .start = Start::corner, .speed = 500},
           .foodBlinks = true},
    Preset{.name = "calm",
           .settings = {.width = 24, .height = 24, .start = Start::anywhere, .speed = 800}},
    Preset{.name = "loop",
           .settings = {.width = 20,
                        .height = 20,
                        .edges = Edges::wrap,
                        .start = Start::bottom,
                        .speed = 500}},
    Preset{.name = "pocket",
           .settings = {.width = 10, .height = 10, .start = Start::single, .speed = accelerating}},
};

// Thumbs are slower than keys, so this stands in for the default preset's speed.
inline constexpr int firstTouchSpeed = 300;

inline constexpr std::array<std::string_view, 10> namedSizes{
    "10x10", "15x15", "20x20", "24x24", "29x29", "30x30", "35x29", "45x30", "50x29", "60x29"};

inline constexpr std::array namedGoals{fillTheBoard, 25, 50, 100};

struct Difficulty {
  std::string_view name;
  int speed;
};

inline constexpr std::array<Difficulty, 9> difficulties{{{"easy", 500},
                                                         {"normal", 300},
                                                         {"brisk", 150},
                                                         {"hard", 100},
                                                         {"step", stepByStep},
                                                         {"relaxed", 800},
                                                         {"nightmare", 50},
                                                         {"nightmare+", 40},
                                                         {"accelerating", accelerating}}};

// How many of each list, from its start, most players choose from.
inline constexpr int usualSizes = 3;
inline constexpr int usualDifficulties = 4;

// The preset that these settings still are, whatever their size, speed and twists; or null.
inline const Preset* presetOf(const Settings& settings) {
  for (const Preset& preset : presets) {
    const Settings& own = preset.settings;
    if (own.start == settings.start && own.edges == settings.edges &&
        own.points == settings.points) {
      return &preset;
    }
  }
  return nullptr;
}

}  // namespace snake
