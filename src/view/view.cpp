#include "view/view.h"

#include <utility>

namespace snake {
namespace {

constexpr double foodBlinkMs = 500;
constexpr int smallestRoundCellPx = 11;
constexpr int smallestDetailedCellPx = 16;

// A blink costs two frames, so a waiting snake blinks seldom, and stops when nobody is there.
constexpr double eyeBlinkEveryMs = 3600;
constexpr double eyeBlinkMs = 150;
constexpr double eyeBlinksForMs = 17 * eyeBlinkEveryMs;

// Above zero while it shows. For the same reason, food blinks half as often outside play.
double msUntilFoodHides(const Frame& frame, double clockMs) {
  const double everyMs = (frame.phase == Phase::playing ? 2 : 4) * foodBlinkMs;
  return everyMs - foodBlinkMs - std::fmod(clockMs, everyMs);
}

}  // namespace

View::View() {
  picture_.quads.reserve(4096);
  picture_.batches.reserve(1024);
}

Theme View::themeFor(const Frame& frame) const {
  if (frame.preferences.theme != Theme::system) return frame.preferences.theme;
  if (surroundings_.prefersContrast) return Theme::contrast;
  return surroundings_.prefersDark ? Theme::dark : Theme::light;
}

Layout View::layoutFor(const Frame& frame) const {
  const Layout whole = wholeLayoutFor(frame);
  return frame.drafting ? camera_.layout(whole, surroundings_.stage) : whole;
}

Point View::cellAt(Vec place, const Frame& frame) const {
  return camera_.cellAt(place, wholeLayoutFor(frame), surroundings_.stage);
}

void View::pinch(Vec from, Vec to, float factor, const Frame& frame) {
  camera_.pinch(from, to, factor, wholeLayoutFor(frame), surroundings_.stage);
}

void View::toggleZoom(const Frame& frame) {
  if (frame.drafting)
    camera_.toggle(frame.drafting->cursor, wholeLayoutFor(frame), surroundings_.stage);
}

Layout View::wholeLayoutFor(const Frame& frame) const {
  Stage stage = surroundings_.stage;
  stage.isPortrait = stage.isPortrait && frame.mayTurn;
  const float mostPixels = isSoftware_ ? 9e5F : 9e6F;
  stage.pixelRatio =
      std::min(stage.pixelRatio, std::sqrt(mostPixels / std::max(1.F, stage.width * stage.height)));
  const Layout sharpest =
      fitBoard(frame.game.board().grid(), stage, frame.preferences.showsNumbers);
  return sharpness_.appliedTo(sharpest, smallestDetailedCellPx);
}

Style View::styleFor(const Frame& frame) const {
  const Layout layout = layoutFor(frame);
  const Theme theme = themeFor(frame);
  const bool isCrowded = isSoftware_ && frame.game.board().grid().cellCount() > 600;
  return {.layout = layout,
          .theme = theme,
          .isBlocky = theme == Theme::lcd || isCrowded || layout.cellPx < smallestRoundCellPx,
          .hasDetail = !isCrowded && layout.cellPx >= smallestDetailedCellPx,
          .hasShadows = !isSoftware_,
          .isStill = surroundings_.prefersStillness};
}

void View::show(const Cue& cue) {
  wasCued_ = true;
  const bool needsNoMotion = cue.kind == CueKind::reset || cue.kind == CueKind::bump;
  if (needsNoMotion || !surroundings_.prefersStillness) effects_.add(cue);
}

bool View::foodBlinks(const Frame& frame) const {
  return frame.preferences.foodBlinks && !surroundings_.prefersStillness &&
         frame.phase != Phase::over && !frame.drafting;
}

// Blinking food already takes all the frames that waiting can afford.
bool View::eyesBlink(const Frame& frame) const {
  return (frame.phase == Phase::ready || frame.phase == Phase::paused) &&
         idleMs_ < eyeBlinksForMs && !surroundings_.prefersStillness && !foodBlinks(frame) &&
         styleFor(frame).hasDetail;
}

double View::msUntilEyesShut() const {
  return eyeBlinkEveryMs - eyeBlinkMs - std::fmod(idleMs_, eyeBlinkEveryMs);
}

void View::age(double elapsedMs) {
  clockMs_ += elapsedMs;
  idleMs_ += elapsedMs;
  effects_.age(elapsedMs);
}

const Picture& View::draw(const Frame& frame) {
  if (std::exchange(wasCued_, false) || frame.phase == Phase::playing) idleMs_ = 0;
  if (const auto& marks = frame.drafting;
      marks && std::exchange(drawnCursor_, marks->cursor) != marks->cursor && marks->showsCursor)
    camera_.reveal(marks->cursor, wholeLayoutFor(frame), surroundings_.stage);
  Style style = styleFor(frame);
  style.isFoodBlinkedOff = foodBlinks(frame) && msUntilFoodHides(frame, clockMs_) <= 0;
  style.areEyesShut = eyesBlink(frame) && msUntilEyesShut() <= 0;
  effects_.meet(frame.game,
                !style.glides() || frame.slide >= 1 || frame.game.progress().last.landed);
  paint(picture_, frame, style, effects_);
  return picture_;
}

std::optional<double> View::msUntilChange(const Frame& frame) const {
  if (!effects_.all().empty()) {
    const Effect& oldest = effects_.all().front();
    return surroundings_.prefersStillness ? oldest.lifetimeMs() - oldest.ageMs : 0;
  }
  if (foodBlinks(frame)) {
    const double ms = msUntilFoodHides(frame, clockMs_);
    return ms + (ms > 0 ? 0 : foodBlinkMs);
  }
  if (!eyesBlink(frame)) return std::nullopt;
  return msUntilEyesShut() + (msUntilEyesShut() > 0 ? 0 : eyeBlinkMs);
}

}  // namespace snake
