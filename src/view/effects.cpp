#include "view/effects.h"

#include "rules/random.h"
#include "view/body_art.h"

namespace snake {
namespace {

constexpr float burstMs = 420;
constexpr float crashMs = 320;
constexpr float confettiMs = 2600;
constexpr float swallowCellsPerMs = 0.022F;

float lifetimeMs(CueKind kind) {
  if (kind == CueKind::eat) return swallowReachCells / swallowCellsPerMs;
  return kind == CueKind::win ? confettiMs : 2 * burstMs;
}

float fraction(Random& random) { return ratio(random.below(1000), 1000); }

void drawBurst(const Scene& scene, Point cell, float time, float reach, Colour colour) {
  if (time >= 1) return;
  Random random(static_cast<std::uint32_t>(scene.board().grid().indexOf(cell)));
  const int sparks = static_cast<int>(8 * reach);
  for (int spark = 0; spark < sparks; ++spark) {
    const Vec outwards = Vec::atTurns(ratio(spark, sparks) + 0.08F * fraction(random));
    const float distance = 0.35F + reach * mix(0.5F, 1, fraction(random)) * easeOut(time);
    scene.pen.disc(scene.layout.centreOf(cell) + outwards * distance, 0.12F * (1 - time * time),
                   colour);
  }
}

void drawConfetti(const Scene& scene, float time) {
  const Vec size = scene.layout.size();
  const float flake = std::max(size.x, size.y) / 70;
  Random random(1);
  for (std::size_t piece = 0; piece < 120; ++piece) {
    const float fall = time * mix(1.7F, 2.6F, fraction(random)) - 0.6F * fraction(random);
    const Vec spin = Vec::atTurns(fraction(random) + 3 * time);
    const Vec centre{size.x * fraction(random) + spin.x * flake, size.y * fall};
    const Colour colour = piece % 2 == 0 ? scene.palette.eye
                                         : scene.palette.pairs[piece % scene.palette.pairs.size()];
    scene.pen.oval(centre, spin * flake, flake * 0.55F, colour);
  }
}

}  // namespace

void Effects::add(const Cue& cue) {
  if (cue.kind == CueKind::reset) {
    *this = {};
  } else {
    effects_.push_back({cue});
  }
}

void Effects::age(double elapsedMs) {
  swallows_.clear();
  for (Effect& effect : effects_) effect.ageMs += static_cast<float>(elapsedMs);
  std::erase_if(effects_,
                [](const Effect& effect) { return effect.ageMs >= lifetimeMs(effect.cue.kind); });
  for (const Effect& effect : effects_) {
    if (effect.cue.kind == CueKind::eat) swallows_.push_back(effect.ageMs * swallowCellsPerMs);
  }
}

float Effects::crashTime() const {
  for (const Effect& effect : effects_) {
    if (effect.cue.kind == CueKind::crash) return clamp01(effect.ageMs / crashMs);
  }
  return 1;
}

Vec Effects::shake() const { return Vec::atTurns(3.5F * crashTime()) * (0.1F * (1 - crashTime())); }

float Effects::lunge() const { return 0.2F * hump(easeOut(crashTime())); }

void Effects::drawBursts(const Scene& scene) const {
  for (const auto& [cue, ageMs] : effects_) {
    if (cue.kind == CueKind::eat)
      drawBurst(scene, cue.cell, ageMs / burstMs, 1, scene.palette.food);
    if (cue.kind == CueKind::prize || cue.kind == CueKind::best) {
      drawBurst(scene, cue.cell, ageMs / (2 * burstMs), 2.2F, scene.palette.prize);
    }
  }
}

void Effects::drawCelebration(const Scene& scene) const {
  for (const auto& [cue, ageMs] : effects_) {
    if (cue.kind == CueKind::win) drawConfetti(scene, ageMs / confettiMs);
  }
}

void drawCrashMark(const Scene& scene) {
  if (!scene.game.hasCrashed()) return;
  // Large enough to find on a board of tiny cells, and never cut off by the canvas.
  const float size = std::max(0.36F, 9 * scene.layout.pixelRatio * scene.pen.pixel());
  const float inset = size - ratio(scene.layout.marginPx, scene.layout.cellPx);
  const Vec contact = scene.headPosition() + scene.layout.along(scene.last().tried) * 0.58F;
  const Vec limit = scene.layout.size() - Vec{inset, inset};
  const Vec impact{std::max(inset, std::min(contact.x, limit.x)),
                   std::max(inset, std::min(contact.y, limit.y))};
  const auto star = [&](float reach, float core, Colour colour) {
    for (int spike = 0; spike < 8; ++spike) {
      const Vec tip =
          impact + Vec::atTurns(ratio(spike, 8)) * (size * reach * (spike % 2 == 0 ? 1 : 0.8F));
      scene.pen.stroke({tip, size * core / 4, colour}, {impact, size * core, colour});
    }
  };
  star(1, 0.44F, scene.palette.eye);
  star(0.85F, 0.28F, scene.palette.food);
}

}  // namespace snake
