// A sketch on the board, where a game would be. Nothing moves.
#pragma once

#include "app/activity.h"

namespace snake {

class Still : public Activity {
 public:
  explicit Still(const Sketch& sketch)
      : sketch_(sketch), game_(stillOf(sketch)), run_{{onGrid({}, sketch.grid)}} {}

  const Game& game() const override { return game_; }
  const Run& run() const override { return run_; }
  const Sketch& sketch() const { return sketch_; }

 protected:
  void step() override {}

 private:
  Sketch sketch_;
  Game game_;
  Run run_;
};

}  // namespace snake
