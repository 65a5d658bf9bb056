#include "view/world_ground.h"

#include "content/journey.h"

namespace snake {
namespace {

struct Ground {
  Colour tint;  // of the field
  Colour wall;
};

constexpr std::array<Ground, journeyWorlds.size()> grounds{{
    {rgb(0x6fcf3f), rgb(0x2f6b35)},
    {rgb(0xffc84a), rgb(0x8a6234)},
    {rgb(0xa48ce0), rgb(0x544a72)},
    {rgb(0x58a8e8), rgb(0x34526e)},
    {rgb(0xf08a5a), rgb(0x70402e)},
    {rgb(0x3fd6c8), rgb(0x256468)},
}};

}  // namespace

Palette paletteFor(Theme theme, int level) {
  Palette palette = paletteOf(theme);
  const JourneyLevel* journey = journeyLevel(level);
  if (journey == nullptr || (theme != Theme::light && theme != Theme::dark)) return palette;
  const auto [tint, wall] = grounds.at(journey->world);
  const bool isLight = theme == Theme::light;
  const Colour paper = isLight ? rgb(0xffffff) : rgb(0x101216);
  palette.field = mix(paper, tint, isLight ? 0.17F : 0.1F);
  palette.checker = tint.faded(isLight ? 0.13F : 0.05F);
  palette.shadow = isLight ? mix(palette.field, wall, 0.2F) : paper;
  palette.wall = isLight ? wall : mix(wall, palette.eye, 0.3F);
  palette.wallLight = isLight ? mix(wall, palette.eye, 0.2F) : wall;
  return palette;
}

}  // namespace snake
