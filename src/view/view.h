// Turns a frame into a picture.
#pragma once

#include <optional>

#include "app/frame.h"
#include "view/camera.h"
#include "view/effects.h"
#include "view/painter.h"
#include "view/sharpness.h"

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
  View();

  void setSurroundings(const Surroundings& surroundings) { surroundings_ = surroundings; }
  // Software pays for every pixel, so it gets fewer of them, and less detail.
  void setSoftwareRendering(bool isSoftware) { isSoftware_ = isSoftware; }
  Sharpness& sharpness() { return sharpness_; }

  Theme themeFor(const Frame& frame) const;
  Layout layoutFor(const Frame& frame) const;

  // In the Workshop. Places are as the camera takes them.
  Point cellAt(Vec place, const Frame& frame) const;
  void pinch(Vec from, Vec to, float factor, const Frame& frame);
  void toggleZoom(const Frame& frame);
  bool isZoomed(const Frame& frame) const { return layoutFor(frame) != wholeLayoutFor(frame); }

  void show(const Cue& cue);
  void age(double elapsedMs);
  const Picture& draw(const Frame& frame);

  // Until the picture changes by itself: zero while it animates, and nothing if it never will.
  std::optional<double> msUntilChange(const Frame& frame) const;

 private:
  Layout wholeLayoutFor(const Frame& frame) const;
  Style styleFor(const Frame& frame) const;
  bool foodBlinks(const Frame& frame) const;
  bool eyesBlink(const Frame& frame) const;
  // Not above zero while they are.
  double msUntilEyesShut() const;

  Surroundings surroundings_;
  bool isSoftware_ = false;
  Camera camera_;
  Point drawnCursor_;
  Sharpness sharpness_;
  Picture picture_;
  Effects effects_;
  double clockMs_ = 0;
  double idleMs_ = 0;
  bool wasCued_ = false;  // since the last picture
};

}  // namespace snake
