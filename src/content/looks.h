// How a player's snake and its food are drawn. Links carry these by number, so lists only grow.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snake {

enum class Hue : std::uint8_t { blue, green, teal, purple, pink, red, orange, yellow };
inline constexpr std::array<std::string_view, 8> hueNames{"blue", "green", "teal",   "purple",
                                                          "pink", "red",   "orange", "yellow"};

enum class Pattern : std::uint8_t { spots, stripes, diamonds, chevrons, hearts, stars, rainbow };
inline constexpr std::array<std::string_view, 7> patternNames{
    "spots", "stripes", "diamonds", "chevrons", "hearts", "stars", "rainbow"};

enum class Fruit : std::uint8_t { apple, cherry, orange, grapes, melon, peach, pineapple };
inline constexpr std::array<std::string_view, 7> fruitNames{"apple", "cherry", "orange",   "grapes",
                                                            "melon", "peach",  "pineapple"};

struct Look {
  Hue hue{};
  Pattern pattern{};
  Fruit fruit{};

  bool operator==(const Look&) const = default;
};

}  // namespace snake
