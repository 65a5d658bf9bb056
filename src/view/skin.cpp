#include "view/skin.h"

#include <utility>

namespace snake {
namespace {

struct Dye {
  Hue hue;
  Colour head, tail, marks;
};

// In the order of the rainbow.
constexpr std::array<Dye, hueNames.size()> wheel{{
    {Hue::red, rgb(0xee4040), rgb(0xf7685a), rgb(0xffe3c2)},
    {Hue::orange, rgb(0xff8420), rgb(0xffa23a), rgb(0xfff3cf)},
    {Hue::yellow, rgb(0xffcc1f), rgb(0xffdd4d), rgb(0xb5650d)},
    {Hue::green, rgb(0x2fae45), rgb(0x62c943), rgb(0xeeffb0)},
    {Hue::teal, rgb(0x0cb0ae), rgb(0x33cdb8), rgb(0xdcfff4)},
    {Hue::blue, rgb(0x3672f5), rgb(0x3fa2ff), rgb(0xd6f1ff)},
    {Hue::purple, rgb(0x8a4ff0), rgb(0xb26df7), rgb(0xf6e0ff)},
    {Hue::pink, rgb(0xf757a8), rgb(0xff86bf), rgb(0xfff0f6)},
}};

std::size_t placeOf(Hue hue) {
  return static_cast<std::size_t>(std::ranges::find(wheel, hue, &Dye::hue) - wheel.begin());
}

}  // namespace

Colour Skin::colourAt(float along) const {
  const float exact = clamp01(along) * static_cast<float>(stops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(exact), stops.size() - 2);
  return mix(stops[stop], stops[stop + 1], exact - static_cast<float>(stop));
}

Skin skinOf(const Look& look, const Palette& palette, bool isRimmed) {
  const std::size_t place = placeOf(look.hue);
  const Dye& dye = wheel[place];
  const bool isRainbow = look.pattern == Pattern::rainbow;
  Skin skin{.pattern = look.pattern, .marks = isRainbow ? palette.eye : dye.marks};
  if (palette.cutsOutMarks) skin.marks = palette.field;
  for (std::size_t stop = 0; stop < skin.stops.size(); ++stop) {
    const float along = static_cast<float>(stop) / static_cast<float>(skin.stops.size() - 1);
    skin.stops[stop] = palette.legible(
        isRainbow ? wheel[(place + stop) % wheel.size()].head : mix(dye.head, dye.tail, along),
        isRimmed);
  }
  return skin;
}

Colour rainbowAt(float turns) {
  const float exact = (turns - std::floor(turns)) * wheel.size();
  const auto place = static_cast<std::size_t>(exact);
  return mix(wheel[place % wheel.size()].head, wheel[(place + 1) % wheel.size()].head,
             exact - std::floor(exact));
}

Look lookOfSeat(const Look& player, Seat seat) {
  if (seat == 0) return player;
  constexpr std::array<std::size_t, mostSeats> roundTheWheel{0, 4, 2, 6};
  constexpr std::size_t plainPatterns = std::to_underlying(Pattern::rainbow);
  return {wheel[(placeOf(player.hue) + roundTheWheel[seat]) % wheel.size()].hue,
          static_cast<Pattern>((std::to_underlying(player.pattern) + seat) % plainPatterns),
          player.fruit};
}

}  // namespace snake
