#include "view/sharpness.h"

#include <doctest/doctest.h>

#include <functional>

namespace snake::test {
namespace {

constexpr double frameMs = 1000.0 / 60;
constexpr int minute = 3600;

Layout fullOn(float pixelRatio) { return fitBoard({15, 15}, {390, 600, pixelRatio}, false); }

struct Played {
  Layout layout;
  int lateFrames = 0;
};

// The device gives the time to the next frame.
Played minuteOn(const std::function<double(int frame, const Layout&)>& device,
                double thinkingMs = 1, float pixelRatio = 3) {
  Sharpness sharpness;
  Played played{fullOn(pixelRatio)};
  for (int frame = 0; frame < minute; ++frame) {
    const double gapMs = device(frame, played.layout);
    played.lateFrames += static_cast<int>(gapMs > 1.5 * frameMs);
    sharpness.noteFrame(gapMs, thinkingMs);
    played.layout = sharpness.appliedTo(fullOn(pixelRatio), 16);
  }
  return played;
}

double shortOfPixels(int frame, const Layout& layout) {
  return layout.widthPx() > 700 && frame % 5 == 0 ? 2 * frameMs : frameMs;
}

TEST_CASE("a device that cannot fill the pixels gets as many as it can, in the same room") {
  const auto [layout, lateFrames] = minuteOn(shortOfPixels);
  CHECK(lateFrames < minute / 100);
  CHECK((layout.widthPx() > 500 && layout.widthPx() <= 700));
  CHECK(std::abs(static_cast<float>(layout.widthPx()) / layout.pixelRatio -
                 ratio(fullOn(3).widthPx(), 3)) < 1);
}

TEST_CASE("every pixel is kept where fewer would not help") {
  const auto lateEvery = [](int frames, double gapMs) {
    return
        [=](int frame, const Layout& /*layout*/) { return frame % frames == 0 ? gapMs : frameMs; };
  };
  const auto neverLowered = [](auto device) {
    return [=](int frame, const Layout& layout) {
      REQUIRE(layout == fullOn(3));
      return device(frame, layout);
    };
  };
  minuteOn(neverLowered(lateEvery(300, 2 * frameMs)));  // it keeps up
  minuteOn(neverLowered(lateEvery(1, 2 * frameMs)));    // its screen runs at 30 Hz
  minuteOn(neverLowered(lateEvery(50, 500)));           // it is interrupted
  minuteOn(neverLowered(shortOfPixels), 20);            // the autopilot is thinking
  CHECK(minuteOn(lateEvery(5, 2 * frameMs)).layout == fullOn(3));
}

TEST_CASE("a screen with no pixels to spare keeps them") {
  const auto device = [](int frame, const Layout& layout) {
    REQUIRE(layout == fullOn(1));
    return frame % 5 == 0 ? 2 * frameMs : frameMs;
  };
  minuteOn(device, 1, 1);
}

}  // namespace
}  // namespace snake::test
