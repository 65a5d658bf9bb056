// One drag of a brush, from press to release. It is one step of Undo.
#pragma once

#include <optional>

#include "app/edit/symmetry.h"
#include "content/sketch.h"

namespace snake {

class Stroke {
 public:
  // Begun on what the brush paints, it rubs that out instead, or turns it if it faces a way.
  Stroke(const Sketch& before, Point from, char brush, Symmetry symmetry);

  // It takes in every cell on the way, however fast the pointer moves.
  void extendTo(Point cell);

  const Sketch& result() const { return result_; }
  // Set once it has had to stop at a limit.
  std::optional<LevelError::Cause> refusal() const { return refusal_; }

 private:
  void dab(Point cell);
  void paint(Point cell, char piece);
  void keepIfSound(Sketch lastSound);

  Sketch before_;
  Sketch result_;
  Point from_;
  Point at_;
  char brush_;
  Symmetry symmetry_;
  bool rubsOut_ = false;
  std::optional<LevelError::Cause> refusal_;
};

// Cut or filled out at the right and the bottom.
Sketch resized(const Sketch& sketch, const Grid& grid);

}  // namespace snake
