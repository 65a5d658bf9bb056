#include "view/view.h"

#include "view/body_art.h"
#include "view/food_art.h"
#include "view/ground_art.h"
#include "view/head_art.h"
#include "view/twist_art.h"

namespace snake {
namespace {

constexpr double blinkMs = 500;
constexpr int smallestRoundCellPx = 11;
constexpr int smallestDetailedCellPx = 16;

Direction facingOf(const Frame& frame) {
  const Game& game = frame.game;
  if (game.hasCrashed()) return game.progress().last.tried;
  return frame.facing;
}

float tongueAt(double timeMs) {
  constexpr double everyMs = 3200;
  constexpr double flickMs = 360;
  return hump(clamp01(static_cast<float>((std::fmod(timeMs, everyMs) - 1000) / flickMs)));
}

void drawHint(const Scene& scene, std::span<const Point> route) {
  constexpr std::size_t mostDots = 400;
  for (std::size_t index = 0; index < std::min(route.size(), mostDots); ++index) {
    const float radius = std::max(index == 0 ? 0.16F : 0.1F, scene.pen.pixel());
    scene.pen.disc(scene.layout.centreOf(route[index]), radius, scene.palette.mark.faded(0.45F));
  }
}

// A ring of beads round the head counts down to the first step.
void drawWarning(const Scene& scene, float timeLeft) {
  constexpr int beads = 20;
  const float radius = std::max(1.F, 18 * scene.layout.pixelRatio * scene.pen.pixel());
  for (int bead = 0; ratio(bead, beads) < timeLeft; ++bead) {
    scene.pen.disc(scene.headPosition() + Vec::atTurns(ratio(bead, beads)) * radius, radius * 0.09F,
                   scene.palette.mark);
  }
}

void drawGhostOf(const Frame& frame, const Scene& scene, bool glides) {
  if (!frame.ghost) return;
  drawGhost({frame.ghost->game, scene.isMoving, glides ? frame.ghost->slide : 1, scene.layout,
             scene.palette, scene.pen, scene.hasDetail});
}

}  // namespace

Theme View::themeFor(const Frame& frame) const {
  if (frame.preferences.theme != Theme::system) return frame.preferences.theme;
  if (surroundings_.prefersContrast) return Theme::contrast;
  return surroundings_.prefersDark ? Theme::dark : Theme::light;
}

Layout View::layoutFor(const Frame& frame) const {
  Stage stage = surroundings_.stage;
  const float mostPixels = isSoftware_ ? 9e5F : 9e6F;
  stage.pixelRatio =
      std::min(stage.pixelRatio, std::sqrt(mostPixels / std::max(1.F, stage.width * stage.height)));
  return fitBoard(frame.game.board().grid(), stage, frame.preferences.showsNumbers);
}

void View::show(const Cue& cue) {
  if (cue.kind == CueKind::reset) facing_.reset();
  if (cue.kind == CueKind::reset || !surroundings_.prefersStillness) effects_.add(cue);
}

bool View::blinks(const Frame& frame) const {
  return frame.preferences.foodBlinks && !surroundings_.prefersStillness &&
         frame.phase != Phase::over;
}

// Most of the turn shows on the very next frame; the rest is eased.
Vec View::turnHead(Vec wanted, bool isInstant) {
  const Vec from = facing_.value_or(wanted);
  const Vec eased = (from + (wanted - from) * 0.65F).unit();
  isHeadTurning_ = !isInstant && (eased - wanted).length() > 0.03F;
  return facing_.emplace(isHeadTurning_ ? eased : wanted);
}

void View::age(double elapsedMs) {
  clockMs_ += elapsedMs;
  effects_.age(elapsedMs);
}

const Picture& View::draw(const Frame& frame) {
  const Layout layout = layoutFor(frame);
  const Palette& palette = paletteOf(themeFor(frame));
  const bool glides = themeFor(frame) != Theme::lcd;
  const bool isCrowded = isSoftware_ && frame.game.board().grid().cellCount() > 600;
  const Pen pen(picture_, layout, !glides || isCrowded || layout.cellPx < smallestRoundCellPx);
  const Scene still{.game = frame.game,
                    .isMoving = frame.phase == Phase::playing,
                    .slide = glides ? frame.slide : 1,
                    .layout = layout,
                    .palette = palette,
                    .pen = pen,
                    .hasDetail = !isCrowded && layout.cellPx >= smallestDetailedCellPx};
  Scene scene = still;
  scene.pen = pen.shiftedBy(effects_.shake());
  const bool isLively = scene.isMoving && !surroundings_.prefersStillness;

  picture_.clear(palette.field);
  drawField(scene);
  drawWalls(scene);
  drawGhostOf(frame, scene, glides);
  drawHint(scene, frame.hint);
  drawTwistsUnderFood(scene);
  drawFood(scene, blinks(frame) && std::fmod(clockMs_, 2 * blinkMs) >= blinkMs);
  effects_.drawBursts(scene);
  drawBody(scene, effects_.swallows());
  drawHead(scene, {.facing = turnHead(layout.along(facingOf(frame)), pen.isBlocky()),
                   .lunge = effects_.lunge(),
                   .tongue = isLively ? tongueAt(frame.timeMs) : 0});
  drawTwistsOverSnake(scene);
  effects_.drawCelebration(scene);
  drawWarning(scene, frame.warningLeft);
  drawFrame(still, frame.preferences.showsNumbers);
  drawCrashMark(scene);
  return picture_;
}

std::optional<double> View::msUntilChange(const Frame& frame) const {
  if (!effects_.isEmpty() || isHeadTurning_) return 0;
  if (blinks(frame)) return blinkMs - std::fmod(clockMs_, blinkMs);
  return std::nullopt;
}

}  // namespace snake
