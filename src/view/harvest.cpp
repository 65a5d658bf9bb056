#include "view/harvest.h"

#include <array>
#include <utility>

#include "view/skin.h"

namespace snake {
namespace {

struct Varieties {
  Colour usual, other;
};

constexpr std::array<Varieties, fruitNames.size()> varieties{{
    {rgb(0xee3a32), rgb(0x86cc2e)},  // apple
    {rgb(0xdc1c45), rgb(0xffc933)},  // cherry
    {rgb(0xff9214), rgb(0x6cc72e)},  // orange
    {rgb(0x9a4be0), rgb(0x9bd43c)},  // grapes
    {rgb(0xff4d5e), rgb(0xffd93b)},  // melon
    {rgb(0xffac6e), rgb(0xf0508c)},  // peach
    {rgb(0xffc226), rgb(0xff6f91)},  // pineapple
}};

int gapBetween(Colour one, Colour other) {
  return std::abs(one.red - other.red) + std::abs(one.green - other.green) +
         std::abs(one.blue - other.blue);
}

}  // namespace

Harvest harvestOf(const Look& look, const Palette& palette, bool isRimmed) {
  constexpr int plainGap = 90;
  const Colour snake = skinOf({look.hue}, palette, isRimmed).colourAt(0.3F);
  const auto gapTo = [&](Colour colour) {
    return gapBetween(snake, palette.legible(colour, isRimmed));
  };
  const auto [usual, other] = varieties[std::to_underlying(look.fruit)];
  const Colour chosen = gapTo(usual) >= std::min(plainGap, gapTo(other)) ? usual : other;
  return {look.fruit, palette.legible(chosen, isRimmed), palette.legible(chosen)};
}

}  // namespace snake
