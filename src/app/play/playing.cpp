#include "app/play/playing.h"

#include <algorithm>
#include <utility>

#include "app/storage/twists_met.h"
#include "content/first_bite.h"

namespace snake {
namespace {

// Keys pressed in the scramble of a crash must not clear the result.
constexpr double resultHoldMs = 800;
constexpr double resultHoldPerPressMs = 300;

constexpr double stallMs = 750;
// This far into the next run, the player has clearly moved on.
constexpr double undoLastsMs = 10'000;

Deal dealFor(const Purpose& purpose, Services& services) {
  if (const Race* race = std::get_if<Race>(&purpose)) return race->ghost->replay.run().deal;
  if (std::holds_alternative<Daily>(purpose)) return dailyDeal(services.host.today());
  const Settings& settings = services.choices.settings();
  if (const auto* journey = std::get_if<Journey>(&purpose))
    return {journeyLevel(journey->level)->settingsAt(settings.speed)};
  if (const auto seed = services.choices.visit().seed) return {settings, *seed};
  return withFirstBiteAhead({settings, services.host.newSeed()});
}

Purpose purposeAskedFor(Services& services) {
  const Visit& visit = services.choices.visit();
  if (visit.play != Play::journey) return visit.play == Play::daily ? Purpose(Daily{}) : Free{};
  return Journey{visit.level != freePlay
                     ? visit.level
                     : JourneyProgress(services.records.levelRuns()).suggested()};
}

}  // namespace

Playing::Playing(Services& services)
    : services_(services),
      memory_(services.host, services.choices.visit().gameAskedFor),
      autosave_(services),
      loader_(services, {.resume = [this](Attempt attempt) { resume(std::move(attempt)); },
                         .deal = [this](Purpose purpose) { deal(std::move(purpose)); }}),
      attempt_(newAttempt(purposeAskedFor(services))) {
  setUp();
}

Attempt Playing::newAttempt(Purpose purpose) {
  Session dealt(dealFor(purpose, services_));
  return {newId(), std::move(purpose), std::move(dealt), services_.host.today()};
}

RunId Playing::newId() { return std::max<RunId>(1, services_.host.newId()); }

Frame Playing::frame() const {
  Frame frame = session().frame(services_.choices.preferences());
  frame.facing = session().facing();
  frame.hint = hints_.guide() != nullptr ? hints_.guide()->cells() : session().hint();
  if (const Ghost* ghost = attempt_.ghost())
    frame.ghost.emplace(ghost->frameAt(frame.timeMs, frame.look));
  return frame;
}

void Playing::describe(Model& model) const {
  attempt_.describe(model);
  model.isBeatingBest = model.isBeatingBest && services_.store.isWorking();
  model.isStuck = hints_.guide() != nullptr && hints_.guide()->isStuck();
  model.refusal = refusal_;
  model.newTwists = newTwists_;
}

bool Playing::allows(Action action) const {
  using enum Action;
  const Phase phase = session().phase();
  switch (action) {
    case start: return phase == Phase::ready || phase == Phase::paused;
    case pause: return phase == Phase::playing;
    case giveUp: return session().isUnderWay();
    case undo: return mayUndoStep() || dropped_;
    case autopilot: return !session().isLevel();
    case hintThisTry: return hints_.isOffered(session());
    case Action::nextLevel: return this->nextLevel().has_value();
    case takeBack: return session().game().hasCrashed() && !mayUndoStep();
    case ownBoard: return !std::holds_alternative<Free>(attempt_.purpose());
    case watch: return phase == Phase::over;
    case followSuggestion: return attempt_.result() && attempt_.result()->suggestion;
    case go:
    case toggle:
    case restart:
    case hint: return true;
    default: return false;
  }
}

void Playing::perform(Action action) {
  switch (action) {
    case Action::start: start(); break;
    case Action::pause: pause(); break;
    case Action::go: go(); break;
    case Action::toggle: allows(Action::pause) ? pause() : go(); break;
    case Action::restart: deal(attempt_.purpose()); break;
    case Action::giveUp: giveUp(); break;
    case Action::undo: mayUndoStep() ? undoStep() : undo(); break;
    case Action::nextLevel: deal(Journey{nextLevel().value()}); break;
    case Action::hintThisTry:
      deal(attempt_.purpose());
      hints_.showForThisRun(session());
      break;
    case Action::takeBack: takeBack(); break;
    case Action::autopilot: toggleAutopilot(); break;
    case Action::hint: toggleHint(); break;
    case Action::ownBoard: askToDeal(Free{}); break;
    default: break;
  }
}

void Playing::start() {
  // A player who finds another board under their finger gets a moment to look at it.
  if (catchUp()) return;
  if (session().phase() == Phase::ready) {
    loader_.cancel();  // a very long run may lose the race against an eager player
    awaitsLastVisit_ = false;
    memory_.note(attempt_.id(), attempt_.purpose());
    noteTwistsMet(services_.store, newTwists_);
  }
  refusal_.reset();
  session().start();
}

void Playing::pause() {
  session().pause();
  autosave_.saveNow(attempt_);
}

void Playing::go() {
  if (allows(Action::start)) {
    start();
  } else if (session().phase() == Phase::over && !holdResult()) {
    const Action onward = allows(Action::nextLevel) ? Action::nextLevel : Action::restart;
    session().isCelebrating() ? session().endCelebration() : perform(onward);
  }
}

bool Playing::holdResult() {
  if (resultHoldMs_ > 0) resultHoldMs_ = std::max(resultHoldMs_, resultHoldPerPressMs);
  return resultHoldMs_ > 0;
}

void Playing::steer(Direction direction) {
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
  attempt_.setScripted(false);
  if (session().turn(direction)) services_.cues.push_back({CueKind::turn, head});
}

void Playing::steerByScript(Direction direction) {
  if (session().phase() == Phase::ready) start();
  if (session().phase() != Phase::playing) return;
  bank();
  session().markAssisted();
  attempt_.setScripted(true);
  session().turn(direction);
}

void Playing::setPace(Pace pace) {
  if (session().isPiloted()) session().setPace(pace);
}

void Playing::changeSpeed(int speed) {
  bank();
  session().changeSpeed(speed);
  if (!session().isPiloted()) pause();
}

void Playing::toggleAutopilot() {
  const auto handOver = [this] {
    if (session().phase() == Phase::over) deal(attempt_.purpose());
    if (allows(Action::start)) start();
    bank();
    session().handOver();
    autosave_.saveNow(attempt_);
  };
  if (session().isPiloted() && session().isUnderWay()) {
    session().takeControl();
  } else if (attempt_.hasScored() && session().run().maySetRecord()) {
    ask(QuestionKind::handOver, handOver);
  } else {
    handOver();
  }
}

void Playing::toggleHint() {
  if (session().isUnderWay()) bank();
  hints_.toggle(session());
}

void Playing::takeBack() {
  check_ = services_.verifier.submit(session().run(), [this](std::optional<Replay> played) {
    constexpr int rewindMs = 3000;
    constexpr int fewestSteps = 5;
    Replay& replay = played.value();  // it has just been played here
    replay.seek(replay.run().steps - std::max(fewestSteps, rewindMs / replay.game().intervalMs()));
    Session rewound(replay.game(), replay.runSoFar(), std::nullopt);
    rewound.markAssisted();
    install({newId(), attempt_.purpose(), std::move(rewound), attempt_.dailyDay()});
    if (!services_.question) session().start();
  });
}

void Playing::undo() {
  Attempt wanted = std::move(dropped_).value();
  drop();
  dropped_.reset();
  // If another tab has played it on since, that tab's run is the one that stands.
  if (services_.saves.endOf(wanted.id()) == wanted.session().run().steps)
    services_.saves.reopen(wanted.id());
  resume(std::move(wanted));
  catchUp();
}

std::optional<int> Playing::nextLevel() const {
  const auto* journey = std::get_if<Journey>(&attempt_.purpose());
  if (journey == nullptr || session().game().end() != End::won) return std::nullopt;
  return journeyLevel(journey->level + 1) != nullptr ? std::optional(journey->level + 1)
                                                     : std::nullopt;
}

bool Playing::mayUndoStep() const {
  const Game& game = session().game();
  return session().isLevel() && session().isStepByStep() && game.steps() > 0 &&
         (!game.isOver() || game.hasCrashed());
}

// It goes on under a new id, since other tabs take a run with fewer steps to be out of date.
void Playing::undoStep() {
  const Run& run = session().run();
  // A shut-in snake crashed by itself, so the step that is wanted back is the one before.
  const int steps = run.steps - (session().game().hasCrashed() ? 2 : 1);
  Playback position(run);
  while (position.game().steps() < steps) position.step(run);
  Session rewound(position.game(), position.runSoFar(run), std::nullopt);
  rewound.changeSpeed(stepByStep);
  rewound.start();
  const bool wasGuided = hints_.guide() != nullptr;
  autosave_.close(attempt_);
  install({newId(), attempt_.purpose(), std::move(rewound), attempt_.dailyDay()});
  if (wasGuided) hints_.showForThisRun(session());
  autosave_.saveNow(attempt_);
}

bool Playing::needsTime() const {
  return resultHoldMs_ > 0 || (hints_.guide() != nullptr && hints_.guide()->isThinking());
}

void Playing::addTime(double elapsedMs) {
  const bool isInDanger = !session().isPiloted() && !session().isStepByStep();
  if (elapsedMs > stallMs && isInDanger && allows(Action::pause)) pause();
  session().addTime(elapsedMs);
}

bool Playing::stepIfDue() {
  const Game& game = session().game();
  const int scoreBefore = game.score();
  if (!session().stepIfDue(services_.cues)) return false;
  attempt_.noteStep();
  hints_.afterStep(session());
  if (game.score() > scoreBefore) autosave_.noteScore();
  if (attempt_.isBeatingBest(game.score()) && !attempt_.isBeatingBest(scoreBefore))
    services_.cues.push_back({CueKind::best, game.board().snake().head()});
  if (session().timeMs() > undoLastsMs) dropped_.reset();
  if (game.isOver()) conclude();
  return true;
}

void Playing::endFrame(double elapsedMs) {
  resultHoldMs_ = std::max(0.0, resultHoldMs_ - elapsedMs);
  autosave_.saveIfDue(attempt_, elapsedMs);
  attempt_.moveGhost();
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
  attempt_.hasScored() ? ask(QuestionKind::abandonRun, std::move(then)) : then();
}

void Playing::deal(Purpose purpose) {
  drop();
  install(newAttempt(std::move(purpose)));
}

void Playing::resume(Attempt attempt) {
  Settings own = services_.choices.settings();
  if (std::holds_alternative<Free>(attempt.purpose())) own = attempt.session().settings();
  if (std::holds_alternative<Journey>(attempt.purpose()))
    own.speed = attempt.session().settings().speed;
  services_.choices.adopt(own);
  install(std::move(attempt));
  // A run from version 1, or from Undo, has no save yet.
  if (!services_.saves.isKept(attempt_.id())) autosave_.saveNow(attempt_);
}

void Playing::install(Attempt attempt) {
  loader_.cancel();
  awaitsLastVisit_ = false;
  attempt_ = std::move(attempt);
  memory_.note(attempt_.id(), attempt_.purpose());
  services_.cues.push_back({CueKind::reset});
  setUp();
}

void Playing::setUp() {
  check_.reset();
  refusal_.reset();
  resultHoldMs_ = 0;
  newTwists_ = twistsNotMet(services_.store, session().game().rules().twists);
  hints_.beginRun(session());
  readRecords();
  attempt_.moveGhost();

  const std::optional<Record>& best = attempt_.best();
  if (attempt_.ghost() != nullptr || session().isLevel() || !best || !best->reachedGoal) return;
  check_ = services_.verifier.submit(decodeRun(best->runCode).value(),
                                     [this](std::optional<Replay> replay) {
                                       if (replay) attempt_.setPacer(std::move(*replay));
                                     });
}

// A run that is left for another still counts.
void Playing::drop() {
  if (!session().isUnderWay()) return;
  if (attempt_.hasScored()) dropped_ = attempt_.pausedCopy();
  hints_.noteTry(session());
  autosave_.close(attempt_);
  bank();
}

void Playing::giveUp() {
  if (attempt_.hasScored()) dropped_ = attempt_.pausedCopy();
  session().giveUp();
  conclude();
}

// The save goes first, in case the record needs its room.
void Playing::conclude() {
  autosave_.close(attempt_);
  services_.records.refresh();
  attempt_.bank(services_.records, services_.host.today());
  readRecords();
  attempt_.conclude(services_.records, today_.result.best.has_value());
  hints_.noteTry(session());
  resultHoldMs_ = session().isLevel() ? resultHoldPerPressMs : resultHoldMs;
}

void Playing::bank() {
  if (!earnsRecord(session().run(), session().game())) return;
  services_.records.refresh();
  if (!attempt_.bank(services_.records, services_.host.today()))
    services_.notices.push_back({NoticeKind::recordNotKept});
  readRecords();
}

void Playing::readRecords() {
  RecordBook& book = services_.records;
  const int day = services_.host.today();
  attempt_.readRecords(book);
  journey_ = JourneyProgress(book.levelRuns());
  today_ = {dailyResult(book, day), dailyDeal(day).settings, streakOn(day, book.dailyDays())};
}

void Playing::loadLastVisit() {
  if (std::exchange(awaitsLastVisit_, false)) loader_.loadLastVisit(memory_);
}

void Playing::refresh() {
  services_.records.refresh();
  readRecords();
  if (!services_.question) catchUp();
}

// True if the board that is waiting has gone out of date, and is being replaced.
bool Playing::catchUp() {
  const Phase phase = session().phase();
  const bool isDaily = std::holds_alternative<Daily>(attempt_.purpose());
  if (phase == Phase::ready && isDaily && attempt_.dailyDay() != services_.host.today()) {
    deal(Daily{});
    return true;
  }
  if (phase != Phase::paused) return false;
  const int steps = session().run().steps;
  if (auto saved = services_.saves.find(attempt_.id()); saved && saved->run.steps > steps) {
    loader_.load(std::move(*saved));
    return true;
  }
  if (services_.saves.endOf(attempt_.id()) <= steps) return false;
  services_.notices.push_back({NoticeKind::runEndedElsewhere});
  bank();
  install(newAttempt(attempt_.purpose()));
  return true;
}

void Playing::cancelChecks() {
  loader_.cancel();
  check_.reset();
}

}  // namespace snake
