// The few white shapes that every picture is made of. Their soft edges are the antialiasing.
#pragma once

#include <cstdint>
#include <vector>

#include "view/geometry.h"

namespace snake {

// Those with a point have it at the bottom, except the star.
enum class Shape : std::uint8_t {
  disc,
  bar,
  bend,  // a snake's body, round the top left corner of its cell
  rimmedDisc,
  rimmedBar,
  rimmedBend,
  ring,
  block,
  hole,
  glow,
  dome,  // the lower half of a disc
  arc,   // a smile
  leaf,
  star,
  heart,
  diamond,
  chevron,
};

// In cells. Thin enough to leave a gap between coils, which keeps the route readable.
inline constexpr float bodyRadius = 0.37F;
inline constexpr float rimWidth = 0.06F;

// What a rimmed shape makes of a colour at its edge. Being in the atlas, a rim costs no quads.
constexpr Colour rimOf(Colour colour) {
  const auto part = [](int channel, int percent) {
    return static_cast<std::uint8_t>(channel * percent / 100);
  };
  return {part(colour.red, 60), part(colour.green, 52), part(colour.blue, 62), colour.alpha};
}

// SDL has no mipmaps, so each shape comes in several sizes.
struct Sprite {
  Vec topLeft;  // from 0 to 1 across the atlas
  Vec bottomRight;
  float overhang;  // the quad's size over the shape's, which leaves room for the soft edge
};

Sprite spriteFor(Shape shape, float radiusPx);

struct Atlas {
  int width;
  int height;
  std::vector<Colour> pixels;
};

Atlas paintAtlas();

}  // namespace snake
