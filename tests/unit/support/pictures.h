// Drawing a game, and asking what is where in the picture.
#pragma once

#include <string_view>

#include "support/games.h"
#include "support/raster.h"
#include "view/view.h"

namespace snake::test {

inline constexpr std::array drawnThemes{Theme::light, Theme::dark, Theme::contrast, Theme::lcd};

// The moves are letters from "urdl". Unless the rules say so, no more food is served.
inline Game after(const Level& level, std::string_view moves, const Rules& rules = {.food = 0}) {
  Game game(level, rules, 1);
  for (const char move : moves)
    game.step(static_cast<Direction>(std::string_view("urdl").find(move)));
  return game;
}

inline int gapBetween(Colour one, Colour other) {
  return std::abs(one.red - other.red) + std::abs(one.green - other.green) +
         std::abs(one.blue - other.blue);
}

// As WCAG defines it.
inline double contrastOf(Colour one, Colour other) {
  const auto luminance = [](Colour colour) {
    const auto linear = [](int channel) {
      const double level = channel / 255.0;
      return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue) + 0.05;
  };
  return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

// What the default look and the light theme are made of, as anyone would name them.
inline bool isBlue(Colour colour) { return colour.blue > 200 && colour.red < 90; }
inline bool isRed(Colour colour) {
  return colour.red > 200 && colour.green < 90 && colour.blue < 90;
}
inline bool isGold(Colour colour) {
  return colour.red > 220 && colour.green > 140 && colour.blue < 90;
}
inline bool isWhite(Colour colour) { return gapBetween(colour, rgb(0xffffff)) < 12; }
inline bool isDark(Colour colour) { return gapBetween(colour, rgb(0x000000)) < 210; }
inline bool isGround(Colour colour) { return gapBetween(colour, rgb(0xe8efcc)) < 24; }
inline bool isMarked(Colour colour) { return !isGround(colour); }

// Places are in cells, with whole numbers in the middle of each.
class Snapshot {
 public:
  Snapshot(View& view, const Frame& frame)
      : layout_(view.layoutFor(frame)), raster_(view.draw(frame)) {}

  Colour at(Vec place) const {
    return raster_.at(Vec::of({layout_.marginPx, layout_.marginPx}) +
                      (place + Vec{0.5F, 0.5F}) * static_cast<float>(layout_.cellPx));
  }

  struct Patch {
    float share = 0;  // of the square that was searched
    Vec centre;
  };

  // Where the colours that pass the test are, within a square.
  template <class Test>
  Patch find(Test test, Vec centre, float radius = 0.45F) const {
    constexpr int reach = 7;
    int count = 0;
    Vec sum;
    for (int y = -reach; y <= reach; ++y) {
      for (int x = -reach; x <= reach; ++x) {
        const Vec place = centre + Vec::of({x, y}) * (radius / reach);
        if (!test(at(place))) continue;
        ++count;
        sum = sum + place;
      }
    }
    return {ratio(count, (2 * reach + 1) * (2 * reach + 1)), sum * ratio(1, std::max(1, count))};
  }

  template <class Test>
  float share(Test test, Vec centre, float radius = 0.45F) const {
    return find(test, centre, radius).share;
  }

 private:
  Layout layout_;
  Raster raster_;
};

// A game in front of a view whose stage gives it cells of about the wanted size.
struct Studio {
  explicit Studio(Game shown, int cellPx = 40, bool prefersStillness = false)
      : game(std::move(shown)) {
    const Vec size = Vec::of(Point{game.board().grid().width, game.board().grid().height} * cellPx);
    const float margins = 2 * std::clamp(std::min(size.x, size.y) / 50, 5.F, 12.F);
    view.setSurroundings(
        {.stage = {size.x + margins, size.y + margins}, .prefersStillness = prefersStillness});
  }
  Studio(const Studio&) = delete;
  Studio& operator=(const Studio&) = delete;

  Snapshot snap() { return {view, frame}; }

  // A cue's time starts with the first picture after it.
  Snapshot snapAfter(const Cue& cue, double elapsedMs) {
    view.show(cue);
    view.draw(frame);
    view.age(elapsedMs);
    return snap();
  }

  Game game;
  Preferences preferences;
  Frame frame{game, preferences};
  View view;
};

}  // namespace snake::test
