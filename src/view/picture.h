// One frame, as quads that are ready for a renderer.
#pragma once

#include <array>
#include <vector>

#include "view/geometry.h"

namespace snake {

struct Vertex {
  Vec position;  // in pixels
  Colour colour;
  Vec texel;
};

// Clockwise.
using Quad = std::array<Vertex, 4>;

struct Picture {
  // Quads in a row that are all plain, or all drawn from the atlas.
  struct Batch {
    bool isTextured;
    int quadCount;
  };

  Colour background;
  std::vector<Quad> quads;
  std::vector<Batch> batches;

  // Keeps its memory, so that drawing a frame allocates nothing.
  void clear(Colour colour) {
    background = colour;
    quads.clear();
    batches.clear();
  }

  void add(const Quad& quad, bool isTextured) {
    if (batches.empty() || batches.back().isTextured != isTextured)
      batches.push_back({isTextured, 0});
    ++batches.back().quadCount;
    quads.push_back(quad);
  }
};

}  // namespace snake
