// Painting in several places at once.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snake {

enum class Symmetry : std::uint8_t { none, leftRight, topBottom, fourWay, halfTurn };
inline constexpr std::array<std::string_view, 5> symmetryNames{"none", "left_right", "top_bottom",
                                                               "four_way", "half_turn"};

// Whether a painted cell has an image with left and right swapped, top and bottom, or both.
constexpr bool hasImage(Symmetry symmetry, bool swapsSides, bool swapsEnds) {
  if (symmetry == Symmetry::fourWay || (!swapsSides && !swapsEnds)) return true;
  if (swapsSides && swapsEnds) return symmetry == Symmetry::halfTurn;
  return symmetry == (swapsSides ? Symmetry::leftRight : Symmetry::topBottom);
}

}  // namespace snake
