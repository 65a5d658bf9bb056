#include "app/edit/editing.h"

#include <algorithm>
#include <utility>

#include "formats/signature.h"

namespace snake {

Editing::Editing(Services& services)
    : services_(services), draft_(services.levels), still_(draft_.level().sketch) {
  cursor_ = {sketch().grid.width / 2, sketch().grid.height / 2};
}

Frame Editing::frame() const {
  Frame frame = still_.frame(services_.choices.preferences());
  frame.mayTurn = false;
  Frame::Drafting& marks = frame.drafting.emplace(cursor_, showsCursor_, symmetry_);
  if (!appraisal_) return frame;
  marks.trouble = appraisal_->trouble();
  if (showsAnswer_) {
    marks.way = appraisal_->way();
    marks.surplus = appraisal_->surplus();
  }
  return frame;
}

void Editing::describe(Model& model) const {
  WorkshopModel& shown = model.workshop.emplace(draft_.level().name, brushes_.all(),
                                                brushes_.chosen(), symmetry_, verdict_, moves_);
  shown.showsAnswer = showsAnswer_;
  if (!showsCursor_) return;
  shown.cursor = cursor_;
  shown.underCursor = sketch().at(cursor_);
}

bool Editing::allows(Action action) const {
  using enum Action;
  switch (action) {
    case undo: return draft_.mayUndo();
    case redo: return draft_.mayRedo();
    case hint: return verdict_ == Verdict::colours || verdict_ == Verdict::fillable || moves_ > 0;
    case tryDraft: return verdict_ != Verdict::needsSnake && verdict_ != Verdict::needsFood;
    case toggle:
    case symmetry:
    case keepDraft:
    case closeWorkshop: return true;
    default: return false;
  }
}

void Editing::perform(Action action) {
  release();
  switch (action) {
    case Action::undo: draft_.undo(); break;
    case Action::redo: draft_.redo(); break;
    case Action::hint: showsAnswer_ = !showsAnswer_; break;
    case Action::keepDraft: keep(); break;
    case Action::symmetry:
      symmetry_ =
          static_cast<Symmetry>((std::to_underlying(symmetry_) + 1U) % symmetryNames.size());
      break;
    case Action::toggle:
      press(std::nullopt, false);
      release();
      break;
    default: break;
  }
  showSketch();
}

void Editing::steer(Direction direction, Device /*device*/) {
  // The first press only shows where the cursor is.
  if (std::exchange(showsCursor_, true)) drag(cursor_ + offsetOf(direction));
}

Point Editing::clamped(Point cell) const {
  const Grid& grid = sketch().grid;
  return {std::clamp(cell.x, 0, grid.width - 1), std::clamp(cell.y, 0, grid.height - 1)};
}

void Editing::press(std::optional<Point> cell, bool erases) {
  refresh();
  showsCursor_ = !cell;
  const char brush = erases ? letter::floor : brushes_.letter();
  if (brush == handBrush || !sketch().grid.contains(cell.value_or(cursor_))) return;
  cursor_ = cell.value_or(cursor_);
  stroke_.emplace(draft_.level().sketch, cursor_, brush, symmetry_);
  showSketch();
}

void Editing::drag(Point cell) {
  if (std::exchange(cursor_, clamped(cell)) == clamped(cell) || !stroke_) return;
  stroke_->extendTo(cursor_);
  showSketch();
}

void Editing::release() {
  const std::optional<Stroke> done = std::exchange(stroke_, std::nullopt);
  if (!done) return;
  if (const auto cause = done->refusal())
    services_.notices.push_back({.kind = NoticeKind::levelAtLimit, .cause = *cause});
  change(done->result());
}

void Editing::cancelStroke() {
  stroke_.reset();
  showSketch();
}

void Editing::resize(const Grid& grid) {
  refresh();
  if (sideRange.contains(grid.width) && sideRange.contains(grid.height))
    change(resized(sketch(), grid));
}

void Editing::rename(std::string_view name) {
  refresh();
  draft_.rename(cleanName(name, longestLevelName));
}

void Editing::startFrom(const PlayerLevel& level) {
  refresh();
  if (level.sketch != sketch() && draft_.isUnsavedWork() && shelve())
    services_.notices.push_back({NoticeKind::draftShelved});
  draft_.change({level.name, level.sketch, level.solution});
  showsAnswer_ = false;
  showSketch();
}

void Editing::change(const Sketch& changed) {
  if (changed != draft_.level().sketch) draft_.change({draft_.level().name, changed});
  showSketch();
}

// A click that brings the window forward also starts a stroke, which must go on.
void Editing::catchUp() {
  if (stroke_) return;
  draft_.catchUp();
  showSketch();
}

void Editing::refresh() {
  release();
  catchUp();
}

void Editing::rest() {
  release();
  appraisal_.reset();
}

void Editing::showSketch() {
  if (still_.sketch() == sketch()) return;
  still_ = Still(sketch());
  appraisal_.reset();
  sinceChangeMs_ = 0;
  cursor_ = clamped(cursor_);
}

void Editing::addTime(double elapsedMs) {
  sinceChangeMs_ += elapsedMs;
  think();
}

void Editing::think() {
  // A brush that is on the move would only throw long work away: the solver's, or a large board's.
  constexpr double restMs = 150;
  constexpr int mostCellsAtOnce = 2000;
  const bool isBrushMoving = stroke_ && sinceChangeMs_ < restMs;
  if (isBrushMoving && sketch().grid.cellCount() > mostCellsAtOnce) {
    verdict_ = Verdict::thinking;
    moves_ = 0;
    return;
  }
  const auto hasWork = [&] {
    return appraisal_->isThinking() && !(appraisal_->isSolving() && isBrushMoving);
  };
  if (!appraisal_) {
    const Route& stored = draft_.level().solution;
    appraisal_.emplace(sketch(), stored ? stored : lastSolution_);
  }
  for (bool hasTime = true; hasTime && hasWork(); hasTime = services_.host.hasTimeLeft())
    appraisal_->work();
  verdict_ = appraisal_->verdict();
  moves_ = appraisal_->solution().moves;
  if (moves_ > 0) lastSolution_ = appraisal_->solution();
  storeSolution();
}

void Editing::storeSolution() {
  if (stroke_ || !appraisal_ || !appraisal_->solution().beats(draft_.level().solution)) return;
  services_.levels.noteSolution(sketch(), appraisal_->solution());
  refresh();
}

const PlayerLevel& Editing::level() {
  refresh();
  think();
  return draft_.level();
}

bool Editing::shelve() {
  PlayerLevel kept = level();
  kept.keptAtMs = services_.host.nowMs();
  const bool isKept = services_.levels.add(kept) != LevelShelf::Outcome::notKept;
  if (!isKept) services_.notices.push_back({.kind = NoticeKind::levelsNotKept, .count = 1});
  return isKept;
}

void Editing::keep() {
  const PlayerLevel& drafted = level();
  // The same drawing under its old name, or another drawing under this one.
  std::vector<std::string> outdated;
  bool losesDrawing = false;
  for (const auto& [id, kept] : services_.levels.all()) {
    const bool isSameDrawing = kept.sketch == drafted.sketch;
    const bool isSameName = kept.name == drafted.name;
    if (kept.wasSent || isSameDrawing == isSameName || (isSameName && kept.name.empty())) continue;
    outdated.push_back(id);
    losesDrawing = losesDrawing || isSameName;
  }
  auto replace = [this, outdated] {
    if (!shelve()) return;
    for (const std::string& id : outdated) services_.levels.remove(id);
    services_.notices.push_back({NoticeKind::levelKept});
  };
  if (losesDrawing) {
    services_.question = Question{QuestionKind::replaceLevel, std::move(replace)};
  } else {
    replace();
  }
}

}  // namespace snake
