// Turns a frame into a picture.
#pragma once

#include <optional>

#include "app/frame.h"
#include "view/effects.h"
#include "view/layout.h"
#include "view/picture.h"

namespace snake {

// What the system and the renderer ask of the picture.
struct Surroundings {
  Stage stage;
  bool prefersDark = false;
  bool prefersContrast = false;
  bool prefersStillness = false;
};

class View {
 public:
  void setSurroundings(const Surroundings& surroundings) { surroundings_ = surroundings; }
  // Software pays for every pixel, so it gets fewer of them, and less detail.
  void setSoftwareRendering(bool isSoftware) { isSoftware_ = isSoftware; }

  Theme themeFor(const Frame& frame) const;
  Layout layoutFor(const Frame& frame) const;

  void show(const Cue& cue);
  void age(double elapsedMs);
  const Picture& draw(const Frame& frame);

  // Until the picture changes by itself: zero while it animates, and nothing if it never will.
  std::optional<double> msUntilChange(const Frame& frame) const;

 private:
  bool blinks(const Frame& frame) const;
  Vec turnHead(Vec wanted, bool isInstant);

  Surroundings surroundings_;
  bool isSoftware_ = false;
  Picture picture_;
  Effects effects_;
  double clockMs_ = 0;
  std::optional<Vec> facing_;
  bool isHeadTurning_ = false;
};

}  // namespace snake
