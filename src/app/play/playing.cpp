#include "app/play/playing.h"

#include <algorithm>
#include <utility>

#include "app/storage/twists_met.h"

namespace snake {
namespace {

// Keys pressed in the scramble of a crash must not clear the result.
constexpr double resultHoldMs = 800;
constexpr double resultHoldPerPressMs = 300;

constexpr double stallMs = 750;

}  // namespace

Playing::Playing(Services& services) : services_(services), run_(services, [this] { greetRun(); }) {
  greetRun();
}

void Playing::greetRun() {
  refusal_.reset();
  isUnattended_ = false;
  resultHoldMs_ = 0;
  newTwists_ = twistsNotMet(services_.store, session().game().rules().twists);
  hints_.beginRun(session());
  controls_.seat(session().run().deal.settings.snakes);
}

Frame Playing::frame() const {
  Frame frame = session().frame(services_.choices.preferences());
  for (Seat seat = 0; seat < mostSeats; ++seat) frame.facing[seat] = session().facing(seat);
  frame.hint = hints_.guide() != nullptr ? hints_.guide()->cells() : session().hint();
  if (const Ghost* ghost = attempt().ghost())
    frame.ghost.emplace(ghost->frameAt(frame.timeMs, frame.look));
  return frame;
}

void Playing::describe(Model& model) const {
  attempt().describe(model);
  model.isBeatingBest = model.isBeatingBest && services_.store.isWorking();
  model.isStuck = hints_.guide() != nullptr && hints_.guide()->isStuck();
  model.drawing = run_.title();
  model.refusal = refusal_;
  model.newTwists = newTwists_;
  for (Seat seat = 0; model.match && seat < model.match->seats.size(); ++seat)
    model.match->seats[seat].device = controls_.deviceOf(seat);
}

bool Playing::allows(Action action) const {
  using enum Action;
  const Phase phase = session().phase();
  switch (action) {
    case start: return phase == Phase::ready || phase == Phase::paused;
    case pause: return phase == Phase::playing;
    case giveUp: return session().isUnderWay();
    case undo: return mayUndoStep() || run_.mayBringBack();
    case autopilot: return !session().isLevel() && !session().isVersus();
    case hint: return !session().isVersus();
    case hintThisTry: return hints_.isOffered(session());
    case Action::nextLevel: return this->nextLevel().has_value();
    case takeBack: return session().game().hasCrashed() && !mayUndoStep() && !session().isVersus();
    case ownBoard: return !std::holds_alternative<Free>(attempt().purpose());
    case editDraft: return isTryingDraft();
    case watch: return phase == Phase::over;
    case followSuggestion: return attempt().result() && attempt().result()->suggestion;
    case go:
    case toggle:
    case restart: return true;
    default: return false;
  }
}

void Playing::perform(Action action) {
  switch (action) {
    case Action::start: start(); break;
    case Action::pause: pause(); break;
    case Action::go: go(); break;
    case Action::toggle: allows(Action::pause) ? pause() : go(); break;
    case Action::restart: deal(attempt().purpose()); break;
    case Action::giveUp:
      run_.giveUp();
      showResult();
      break;
    case Action::undo: mayUndoStep() ? undoStep() : run_.bringBack(); break;
    case Action::nextLevel: moveOn(); break;
    case Action::hintThisTry:
      deal(attempt().purpose());
      hints_.showForThisRun(session());
      break;
    case Action::takeBack: run_.takeBack(); break;
    case Action::autopilot: toggleAutopilot(); break;
    case Action::hint: toggleHint(); break;
    case Action::versus: playVersus(); break;
    case Action::ownBoard: askToDeal(Free{}); break;
    default: break;
  }
}

void Playing::start() {
  // A player who finds another board under their finger gets a moment to look at it.
  if (run_.catchUp()) return;
  if (session().phase() == Phase::ready) noteTwistsMet(services_.store, newTwists_);
  refusal_.reset();
  run_.start();
}

void Playing::playVersus() {
  const auto begin = [this] {
    if (!session().isVersus() || session().phase() == Phase::over) deal(Versus{});
    isUnattended_ = session().run().steps == 0 && session().settings().people() > 0;
    if (allows(Action::start)) start();
  };
  attempt().hasScored() && !session().isVersus() ? ask(QuestionKind::abandonRun, begin) : begin();
}

void Playing::pause() {
  session().pause();
  run_.save();
}

void Playing::go() {
  if (allows(Action::start)) {
    start();
  } else if (session().phase() == Phase::over && !holdResult()) {
    session().isCelebrating() ? session().endCelebration() : moveOn();
  }
}

void Playing::moveOn() {
  const std::optional<int> level = nextLevel();
  deal(level ? Journey{*level} : attempt().purpose());
  if (session().isVersus()) start();
}

bool Playing::holdResult() {
  if (resultHoldMs_ > 0) resultHoldMs_ = std::max(resultHoldMs_, resultHoldPerPressMs);
  return resultHoldMs_ > 0;
}

void Playing::steer(Direction direction, Device device) {
  if (session().isVersus()) {
    steerInMatch(direction, device);
    return;
  }
  const Phase phase = session().phase();
  const bool mustBeSafe =
      phase == Phase::ready || (phase == Phase::playing && session().isStepByStep());
  refusal_ = mustBeSafe ? session().refusalOf(direction) : std::nullopt;
  const Point head = session().game().board().snake().head();
  if (refusal_) {
    services_.cues.push_back({.kind = CueKind::bump, .cell = head, .direction = direction});
    return;
  }
  if (phase == Phase::ready) start();
  if (session().phase() != Phase::playing) {
    holdResult();
    return;
  }
  run_.attempt().setScripted(false);
  if (session().turn(direction)) services_.cues.push_back({CueKind::turn, head});
}

void Playing::steerInMatch(Direction direction, Device device) {
  if (session().phase() == Phase::ready) start();
  if (session().phase() != Phase::playing) {
    holdResult();
    return;
  }
  const std::optional<Seat> seat = controls_.seatOf(device, session().countdown() > 0);
  if (!seat) return;
  isUnattended_ = false;
  run_.attempt().setScripted(false);
  if (session().turn(direction, *seat)) services_.cues.push_back({CueKind::turn});
}

void Playing::steerByScript(Direction direction) {
  if (session().phase() == Phase::ready) start();
  if (session().phase() != Phase::playing) return;
  isUnattended_ = false;
  run_.bank();
  session().markAssisted();
  run_.attempt().setScripted(true);
  session().turn(direction, session().run().deal.settings.ownSeat());
}

void Playing::setPace(Pace pace) {
  if (session().isPiloted()) session().setPace(pace);
}

void Playing::changeSpeed(int speed) {
  run_.bank();
  session().changeSpeed(speed);
  if (!session().isPiloted()) pause();
}

void Playing::toggleAutopilot() {
  const auto handOver = [this] {
    if (session().phase() == Phase::over) deal(attempt().purpose());
    if (allows(Action::start)) start();
    run_.bank();
    session().handOver();
    run_.save();
  };
  if (session().isPiloted() && session().isUnderWay()) {
    session().takeControl();
  } else if (attempt().hasScored() && session().run().maySetRecord()) {
    ask(QuestionKind::handOver, handOver);
  } else {
    handOver();
  }
}

void Playing::toggleHint() {
  if (session().isUnderWay()) run_.bank();
  hints_.toggle(session());
}

std::optional<int> Playing::nextLevel() const {
  const auto* journey = std::get_if<Journey>(&attempt().purpose());
  if (journey == nullptr || session().game().end() != End::won) return std::nullopt;
  return journeyLevel(journey->level + 1) != nullptr ? std::optional(journey->level + 1)
                                                     : std::nullopt;
}

bool Playing::mayUndoStep() const {
  const Game& game = session().game();
  return session().isLevel() && session().isStepByStep() && game.steps() > 0 &&
         (!game.isOver() || game.hasCrashed());
}

void Playing::undoStep() {
  const bool wasGuided = hints_.guide() != nullptr;
  run_.undoStep();
  if (wasGuided) hints_.showForThisRun(session());
}

bool Playing::isTryingDraft() const {
  return std::holds_alternative<Drawn>(attempt().purpose()) &&
         run_.title().value_or(LevelTitle{}).isDraft;
}

bool Playing::needsTime() const {
  return resultHoldMs_ > 0 || (hints_.guide() != nullptr && hints_.guide()->isThinking());
}

void Playing::addTime(double elapsedMs) {
  const bool isInDanger = !session().isPiloted() && !session().isStepByStep();
  if (elapsedMs > stallMs && isInDanger && allows(Action::pause)) pause();
  session().beginFrame();
  session().addTime(elapsedMs);
}

bool Playing::stepIfDue() {
  const Game& game = session().game();
  const int scoreBefore = game.score();
  if (!session().stepIfDue(services_.cues)) return false;
  run_.afterStep(scoreBefore);
  hints_.afterStep(session());
  if (attempt().isBeatingBest(game.score()) && !attempt().isBeatingBest(scoreBefore))
    services_.cues.push_back({CueKind::best, game.board().snake().head()});
  if (game.isOver()) showResult();
  // Whoever is still reading the screen must not come back to a defeat.
  if (isUnattended_ && game.match()->round() > 0) run_.discard();
  return true;
}

void Playing::showResult() {
  hints_.noteTry(session());
  resultHoldMs_ = session().isLevel() ? resultHoldPerPressMs : resultHoldMs;
}

void Playing::endFrame(double elapsedMs) {
  resultHoldMs_ = std::max(0.0, resultHoldMs_ - elapsedMs);
  run_.endFrame(elapsedMs);
  hints_.work(session(), services_.host);
}

void Playing::ask(QuestionKind kind, std::function<void()> onYes) {
  pause();
  services_.question = Question{kind, std::move(onYes)};
}

void Playing::askToDeal(Purpose purpose, std::function<void()> prepare) {
  auto then = [this, purpose = std::move(purpose), prepare = std::move(prepare)] {
    prepare();
    deal(purpose);
  };
  attempt().hasScored() && !isTryingDraft() ? ask(QuestionKind::abandonRun, std::move(then))
                                            : then();
}

void Playing::deal(Purpose purpose) {
  if (session().isUnderWay()) hints_.noteTry(session());
  run_.deal(std::move(purpose));
}

}  // namespace snake
