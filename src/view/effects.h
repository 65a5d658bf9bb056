// Passing effects. Each is only a cue and its age; none touches the game.
#pragma once

#include <vector>

#include "app/cue.h"
#include "view/scene.h"

namespace snake {

class Effects {
 public:
  void add(const Cue& cue);
  void age(double elapsedMs);
  bool isEmpty() const { return effects_.empty(); }

  // In cells.
  Vec shake() const;
  float lunge() const;
  const std::vector<float>& swallows() const { return swallows_; }

  void drawBursts(const Scene& scene) const;
  void drawCelebration(const Scene& scene) const;

 private:
  struct Effect {
    Cue cue;
    float ageMs = 0;
  };

  // From 0 to 1, and 1 when there is no crash.
  float crashTime() const;

  std::vector<Effect> effects_;
  std::vector<float> swallows_;
};

// It stays until the next run, with or without motion.
void drawCrashMark(const Scene& scene);

}  // namespace snake
