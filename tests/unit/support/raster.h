// A picture as the pixels that a renderer would make of it.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "view/atlas.h"
#include "view/picture.h"

namespace snake::test {

// Pixels are worked out when asked for, since most tests want only a few.
class Raster {
 public:
  explicit Raster(const Picture& picture) : background_(picture.background) {
    auto quad = picture.quads.begin();
    for (const auto [isTextured, count] : picture.batches) {
      for (int each = 0; each < count; ++each, ++quad) {
        const auto [left, right] = std::ranges::minmax(*quad, {}, xOf);
        const auto [top, bottom] = std::ranges::minmax(*quad, {}, yOf);
        layers_.push_back({*quad, isTextured, {xOf(left), yOf(top)}, {xOf(right), yOf(bottom)}});
      }
    }
  }

  // Of the pixel that holds the point.
  Colour at(Vec point) const {
    // A hair off the pixel's centre, so that it is never on an edge that two triangles share.
    const Vec centre{std::floor(point.x) + 0.5037F, std::floor(point.y) + 0.5013F};
    Colour colour = background_;
    for (const auto& [quad, isTextured, least, most] : layers_) {
      if (centre.y < least.y || centre.y > most.y || centre.x < least.x || centre.x > most.x)
        continue;
      blend(colour, {quad[0], quad[1], quad[2]}, isTextured, centre);
      blend(colour, {quad[0], quad[2], quad[3]}, isTextured, centre);
    }
    return colour;
  }

 private:
  struct Layer {
    Quad quad;
    bool isTextured;
    Vec least;
    Vec most;
  };

  // Red, green, blue and alpha, from 0 to 1.
  using Channels = std::array<float, 4>;

  static float xOf(const Vertex& vertex) { return vertex.position.x; }
  static float yOf(const Vertex& vertex) { return vertex.position.y; }

  static void addTo(Channels& sum, Colour colour, float weight) {
    sum[0] += weight * ratio(colour.red, 255);
    sum[1] += weight * ratio(colour.green, 255);
    sum[2] += weight * ratio(colour.blue, 255);
    sum[3] += weight * ratio(colour.alpha, 255);
  }

  static Channels sampleAtlas(Vec texel) {
    static const Atlas atlas = paintAtlas();
    const Vec exact{texel.x * static_cast<float>(atlas.width) - 0.5F,
                    texel.y * static_cast<float>(atlas.height) - 0.5F};
    const Point first{static_cast<int>(exact.x), static_cast<int>(exact.y)};
    Channels sum{};
    for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
      const Point near = first + corner;
      const Vec gap = exact - Vec::of(near);
      const int index = near.y * atlas.width + near.x;
      addTo(sum, atlas.pixels.at(static_cast<std::size_t>(index)),
            (1 - std::abs(gap.x)) * (1 - std::abs(gap.y)));
    }
    return sum;
  }

  static void blend(Colour& under, const std::array<Vertex, 3>& corners, bool isTextured,
                    Vec point) {
    const auto cross = [](Vec one, Vec other) { return one.x * other.y - one.y * other.x; };
    const float area =
        cross(corners[1].position - corners[0].position, corners[2].position - corners[0].position);
    if (std::abs(area) < 1e-4F) return;
    Channels paint{};
    Vec texel;
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const float weight = cross(corners[(corner + 1) % 3].position - point,
                                 corners[(corner + 2) % 3].position - point) /
                           area;
      if (weight < 0) return;
      addTo(paint, corners[corner].colour, weight);
      texel = texel + corners[corner].texel * weight;
    }
    const Channels texture = isTextured ? sampleAtlas(texel) : Channels{1, 1, 1, 1};
    const auto over = [&](std::uint8_t old, std::size_t channel) {
      return static_cast<std::uint8_t>(std::lround(
          255 *
          clamp01(mix(ratio(old, 255), paint[channel] * texture[channel], paint[3] * texture[3]))));
    };
    under = {over(under.red, 0), over(under.green, 1), over(under.blue, 2)};
  }

  Colour background_;
  std::vector<Layer> layers_;
};

}  // namespace snake::test
