#include "view/figure_art.h"

#include <array>
#include <string_view>

namespace snake {
namespace {

// The points of a path, as x from 0 to 4 and y from 0 to 8.
constexpr std::array<std::string_view, 10> digitPaths{
    "10 30 42 46 38 18 06 02 10",
    "11 30 38",
    "01 10 30 41 43 08 48",
    "01 10 30 41 43 24 45 47 38 18 07",
    "46 06 30 38",
    "40 00 03 33 44 47 38 08",
    "30 10 02 07 18 38 47 45 34 04",
    "00 40 18",
    "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "44 14 03 01 10 30 41 46 38 18"};
constexpr std::string_view plusPath = "04 44 24 22 26";
constexpr float advance = 0.88F;  // of the height

void drawPath(const Pen& pen, std::string_view path, Vec centre, float height, float weight,
              Colour colour) {
  Tip previous{};
  for (std::size_t at = 0; at < path.size(); at += 3) {
    const Tip tip{centre + Vec::of({path[at] - '2', path[at + 1] - '4'}) * (height / 8),
                  weight * height, colour};
    if (at > 0) pen.bar(previous, tip);
    pen.disc(tip.centre, tip.radius, colour);
    previous = tip;
  }
}

}  // namespace

float Figure::width() const {
  float glyphs = hasPlus ? 2 : 1;
  for (int rest = number; rest >= 10; rest /= 10) ++glyphs;
  return glyphs * advance * height;
}

void drawFigure(const Pen& pen, const Figure& figure, Vec centre) {
  const float step = advance * figure.height;
  for (const auto& [weight, colour] : {std::pair{0.23F, figure.edge}, {0.115F, figure.colour}}) {
    Vec at{centre.x + (figure.width() - step) / 2, centre.y};
    for (int rest = figure.number; rest > 0; rest /= 10, at.x -= step)
      drawPath(pen, digitPaths[static_cast<std::size_t>(rest % 10)], at, figure.height, weight,
               colour);
    if (figure.hasPlus) drawPath(pen, plusPath, at, figure.height, weight, colour);
  }
}

}  // namespace snake
