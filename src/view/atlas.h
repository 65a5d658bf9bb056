// The few white shapes that every picture is made of. Their soft edges are the antialiasing.
#pragma once

#include <cstdint>
#include <vector>

#include "view/geometry.h"

namespace snake {

enum class Shape : std::uint8_t { disc, bar, ring, block, glow, hole };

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
