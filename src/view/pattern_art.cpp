#include "view/pattern_art.h"

#include <array>
#include <utility>

#include "view/girth.h"

namespace snake {
namespace {

// Sizes are parts of the body's radius.
struct Motif {
  Shape shape;
  float spacing;  // in cells
  float width;
  float length;
  bool isUpright = false;  // on the screen, whichever way the body goes
  float stagger = 0;       // to each side in turn
  float alternate = 1;     // the size of every other one
};

constexpr std::array<Motif, patternNames.size()> motifs{{
    {Shape::disc, 0.6F, 0.32F, 0.32F, false, 0.3F, 0.7F},
    {Shape::block, 0.66F, 0.84F, 0.3F},
    {Shape::diamond, 0.8F, 0.58F, 0.85F},
    {Shape::chevron, 0.6F, 0.72F, 0.72F},
    {Shape::heart, 0.85F, 0.6F, 0.6F, true},
    {Shape::star, 0.66F, 0.7F, 0.7F, true, 0, 0.55F},
    {Shape::diamond, 0.9F, 0.34F, 0.42F, true, 0.24F, 0.6F},
}};

}  // namespace

void drawPattern(const Scene& scene, std::span<const float> swallows) {
  constexpr int mostMarks = 200;
  constexpr int shrinkingMarks = 50;
  const Spine spine(scene);
  const Girth girth(spine, swallows);
  const std::size_t own = std::to_underlying(scene.skin.pattern);
  // In one ink, a rainbow is every pattern in turn.
  const bool isMedley = scene.palette.isOneInk && scene.skin.pattern == Pattern::rainbow;
  // A blocky snake jumps from cell to cell, and looks tidier with one mark in the middle of each.
  const bool isBlocky = scene.pen.isBlocky();
  for (int mark = 0; mark < mostMarks; ++mark) {
    const Motif& motif = motifs[isMedley ? static_cast<std::size_t>(mark + 1) % own : own];
    const float place = spine.front() + (isBlocky ? 1 : 0.9F) +
                        static_cast<float>(mark) * (isBlocky ? 1 : motif.spacing);
    if (place > spine.back() + 0.01F) return;
    const bool isOdd = mark % 2 != 0;
    const auto [centre, forward] = spine.at(std::min(place, spine.back()));
    const float radius = isBlocky ? bodyRadius : girth.radiusAt(place);
    const float size = radius * (isOdd && !isBlocky ? motif.alternate : 1) *
                       clamp01(ratio(mostMarks - mark, shrinkingMarks));
    const Vec aside = forward.toTheRight() * (radius * motif.stagger * (isOdd ? -1.F : 1.F));
    const Vec down = motif.isUpright ? Vec{0, 1} : forward;
    scene.pen.stamp(motif.shape, centre + aside, down * (size * motif.length), size * motif.width,
                    scene.skin.marks.faded(isBlocky ? 1 : 0.9F));
  }
}

}  // namespace snake
