#include "view/atlas.h"

#include <array>
#include <utility>

namespace snake {
namespace {

constexpr std::size_t shapeCount = std::to_underlying(Shape::chevron) + 1;
constexpr std::array boxSides{6, 12, 24, 48, 96, 192};
constexpr int gutter = 1;
constexpr int atlasWidth = 1024;

// Shapes that are never drawn large, or have no sharp edge, do without the largest box.
constexpr std::size_t sizesOf(Shape shape) {
  return boxSides.size() - (shape >= Shape::hole ? 1 : 0);
}

// Boxes stand on shelves, from the largest down.
struct Shelves {
  std::array<std::array<Point, boxSides.size()>, shapeCount> corners{};  // outside the gutter
  int height = 0;
};

constexpr Shelves shelves = [] {
  Shelves packed;
  Point next{atlasWidth, 0};
  for (std::size_t size = boxSides.size(); size-- > 0;) {
    const int span = boxSides[size] + 2 * gutter;
    for (std::size_t shape = 0; shape < shapeCount; ++shape) {
      if (size >= sizesOf(static_cast<Shape>(shape))) continue;
      if (next.x + span > atlasWidth) {
        next = {0, packed.height};
        packed.height += span;
      }
      packed.corners[shape][size] = next;
      next.x += span;
    }
  }
  return packed;
}();

float distanceToLine(Vec point, Vec from, Vec to) {
  const Vec line = to - from;
  const Vec offset = point - from;
  const float along = (offset.x * line.x + offset.y * line.y) / (line.x * line.x + line.y * line.y);
  return (offset - line * clamp01(along)).length();
}

// Positive to the right of the way from one point to the other.
float depthBeside(Vec point, Vec from, Vec to) {
  const Vec right = (to - from).unit().toTheRight();
  return (point.x - from.x) * right.x + (point.y - from.y) * right.y;
}

// Of a shape with rounded corners, whose core has this edge nearest to the point.
float roundedDepth(Vec point, Vec from, Vec to, float rounding) {
  return rounding + std::copysign(distanceToLine(point, from, to), depthBeside(point, from, to));
}

float starDepth(Vec point) {
  // Mirrors fold the point into the tenth between the top tip and the dip to its right.
  static const Vec dip = Vec::atTurns(0.1F);
  for (int fold = 0; fold < 3; ++fold) {
    point.x = std::abs(point.x);
    point = point - dip.toTheRight() * (2 * std::max(0.F, depthBeside(point, {}, dip)));
  }
  return roundedDepth({std::abs(point.x), point.y}, {0, -0.86F}, dip * 0.4F, 0.14F);
}

// How far inside the shape a point is. The shape reaches from -1 to 1 each way.
float depthIn(Shape shape, Vec point) {
  const Vec mirrored{std::abs(point.x), point.y};
  const Vec quartered{std::abs(point.x), std::abs(point.y)};
  const float distance = point.length();
  switch (shape) {
    case Shape::disc:
    case Shape::rimmedDisc:
    case Shape::glow:
    case Shape::hole: return 1 - distance;
    case Shape::bar:
    case Shape::rimmedBar: return 1 - mirrored.x;
    case Shape::bend:
    case Shape::rimmedBend: return 2 * bodyRadius - std::abs((point + Vec{1, 1}).length() - 1);
    case Shape::ring: return std::min(1 - distance, distance - 0.76F);
    case Shape::block:
      return 0.3F -
             Vec{std::max(0.F, quartered.x - 0.7F), std::max(0.F, quartered.y - 0.7F)}.length();
    case Shape::dome: return std::min(1 - distance, point.y);
    case Shape::arc:
      return 0.22F - (point.y > -0.3F ? std::abs((point + Vec{0, 0.3F}).length() - 0.76F)
                                      : (mirrored - Vec{0.76F, -0.3F}).length());
    case Shape::leaf: return 1.25F - (mirrored + Vec{0.75F, 0}).length();
    case Shape::star: return starDepth(point);
    case Shape::heart: {
      const float lobe = 0.54F - (mirrored - Vec{0.44F, -0.34F}).length();
      const float tip = std::min({depthBeside(mirrored, {0.84F, 0.03F}, {0, 0.94F}),
                                  depthBeside(mirrored, {0, -0.5F}, {0.84F, 0.03F})});
      return std::max(lobe, tip);
    }
    case Shape::diamond: return roundedDepth(quartered, {0.88F, 0}, {0, 0.88F}, 0.12F);
    case Shape::chevron: return 0.25F - distanceToLine(mirrored, {0, 0.4F}, {0.74F, -0.34F});
  }
  std::unreachable();
}

// The radius is the shape's, in texels.
Colour texelOf(Shape shape, Vec point, float radius) {
  constexpr Colour white = rgb(0xffffff);
  const float depth = depthIn(shape, point);
  if (shape == Shape::glow) return white.faded(clamp01(depth) * clamp01(depth));
  if (shape == Shape::hole) {
    const float dark = clamp01(1 - depth / 0.32F);
    return white.faded(dark * dark * (3 - 2 * dark));
  }
  const auto deeperThan = [&](float edge) { return clamp01((depth - edge) * radius + 0.5F); };
  if (shape < Shape::rimmedDisc || shape > Shape::rimmedBend) return white.faded(deeperThan(0));
  const float rim = shape == Shape::rimmedBend ? 2 * rimWidth : rimWidth / bodyRadius;
  return mix(rimOf(white), white, deeperThan(rim)).faded(deeperThan(0));
}

float radiusIn(int boxSide) { return static_cast<float>(boxSide) / 2 - 1; }

}  // namespace

Sprite spriteFor(Shape shape, float radiusPx) {
  std::size_t size = 0;
  while (size + 1 < sizesOf(shape) && 1.25F * radiusIn(boxSides[size]) < radiusPx) ++size;
  const int side = boxSides[size];
  const auto [left, top] = shelves.corners[std::to_underlying(shape)][size] + Point{gutter, gutter};
  return {{ratio(left, atlasWidth), ratio(top, shelves.height)},
          {ratio(left + side, atlasWidth), ratio(top + side, shelves.height)},
          ratio(side, side - 2)};
}

Atlas paintAtlas() {
  Atlas atlas{atlasWidth, shelves.height,
              std::vector(std::size_t{atlasWidth} * shelves.height, rgb(0xffffff).faded(0))};
  for (std::size_t number = 0; number < shapeCount; ++number) {
    const auto shape = static_cast<Shape>(number);
    for (std::size_t size = 0; size < sizesOf(shape); ++size) {
      const Point corner = shelves.corners[number][size];
      const int span = boxSides[size] + 2 * gutter;
      const float radius = radiusIn(boxSides[size]);
      const Vec centre = Vec::of({span - 1, span - 1}) * 0.5F;
      for (int y = 0; y < span; ++y) {
        const int lineStart = (corner.y + y) * atlasWidth + corner.x;
        for (int x = 0; x < span; ++x) {
          *(atlas.pixels.begin() + lineStart + x) =
              texelOf(shape, (Vec::of({x, y}) - centre) * (1 / radius), radius);
        }
      }
    }
  }
  return atlas;
}

}  // namespace snake
