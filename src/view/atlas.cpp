#include "view/atlas.h"

#include <array>
#include <utility>

namespace snake {
namespace {

// One row for each shape, with its sizes side by side.
constexpr int shapeCount = 6;
constexpr std::array boxSides{6, 12, 24, 48, 96, 192};
constexpr int gutter = 1;
constexpr int rowHeight = boxSides.back() + 2 * gutter;
constexpr int atlasHeight = shapeCount * rowHeight;
constexpr int atlasWidth = 2 * rowHeight + 8;

// The offset is from the centre; both it and the radius are in texels.
float coverage(Shape shape, Vec offset, float radius) {
  const auto inside = [](float depth) { return clamp01(depth + 0.5F); };
  const float distance = offset.length();
  switch (shape) {
    case Shape::disc: return inside(radius - distance);
    case Shape::bar: return inside(radius - std::abs(offset.x));
    case Shape::ring: return inside(std::min(radius - distance, distance - 0.76F * radius));
    case Shape::block: {
      const float rounding = 0.3F * radius;
      const auto past = [&](float along) {
        return std::max(0.F, std::abs(along) - radius + rounding);
      };
      return inside(rounding - Vec{past(offset.x), past(offset.y)}.length());
    }
    case Shape::glow: return 1 - easeOut(clamp01(distance / radius));
    case Shape::hole: {
      const float depth = clamp01((distance / radius - 0.68F) / 0.32F);
      return depth * depth * (3 - 2 * depth);
    }
  }
  std::unreachable();
}

float radiusIn(int boxSide) { return static_cast<float>(boxSide) / 2 - 1; }

}  // namespace

Sprite spriteFor(Shape shape, float radiusPx) {
  int left = gutter;
  int side = boxSides.front();
  for (; side < boxSides.back() && 1.25F * radiusIn(side) < radiusPx; side *= 2)
    left += side + 2 * gutter;
  const int top = std::to_underlying(shape) * rowHeight + gutter;
  return {{ratio(left, atlasWidth), ratio(top, atlasHeight)},
          {ratio(left + side, atlasWidth), ratio(top + side, atlasHeight)},
          ratio(side, side - 2)};
}

Atlas paintAtlas() {
  Atlas atlas{atlasWidth, atlasHeight,
              std::vector(std::size_t{atlasWidth} * atlasHeight, rgb(0xffffff).faded(0))};
  for (int row = 0; row < shapeCount; ++row) {
    int left = 0;
    for (const int side : boxSides) {
      const int span = side + 2 * gutter;
      const float centre = static_cast<float>(span - 1) / 2;
      for (int y = 0; y < span; ++y) {
        const int lineStart = (row * rowHeight + y) * atlasWidth + left;
        for (int x = 0; x < span; ++x) {
          const float covered = coverage(static_cast<Shape>(row),
                                         Vec::of({x, y}) - Vec{centre, centre}, radiusIn(side));
          *(atlas.pixels.begin() + lineStart + x) = rgb(0xffffff).faded(covered);
        }
      }
      left += span;
    }
  }
  return atlas;
}

}  // namespace snake
