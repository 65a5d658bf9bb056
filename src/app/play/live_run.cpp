#include "app/play/live_run.h"

#include <algorithm>
#include <utility>

#include "app/play/dealing.h"

namespace snake {

LiveRun::LiveRun(Services& services, std::function<void()> onNewRun)
    : services_(services),
      onNewRun_(std::move(onNewRun)),
      memory_(services.host, services.choices.visit().gameAskedFor),
      autosave_(services),
      loader_(services, {.resume = [this](Attempt attempt) { resume(std::move(attempt)); },
                         .deal = [this](Purpose purpose) { deal(std::move(purpose)); }}),
      attempt_(newAttempt(purposeAskedFor(services))) {
  readRecordsAndGhost();
}

void LiveRun::start() {
  if (session().phase() == Phase::ready) {
    loader_.cancel();  // a very long run may lose the race against an eager player
    awaitsLastVisit_ = false;
    memory_.note(attempt_.id(), attempt_.purpose());
  }
  session().start();
}

void LiveRun::afterStep(int scoreBefore) {
  // After this much play, in one run or several, the player has clearly moved on.
  constexpr int undoLastsMs = 10'000;
  attempt_.noteStep();
  const Game& game = session().game();
  const bool isMatchMovingOn =
      game.match() != nullptr && (game.world().someoneAte() || game.match()->isRoundOver());
  if (game.score() > scoreBefore || isMatchMovingOn) autosave_.noteScore();
  playedSinceDropMs_ += game.intervalMs();
  if (playedSinceDropMs_ > undoLastsMs) dropped_.reset();
  if (session().game().isOver()) conclude();
}

void LiveRun::endFrame(double elapsedMs) {
  autosave_.saveIfDue(attempt_, elapsedMs);
  attempt_.moveGhost();
}

Attempt LiveRun::newAttempt(Purpose purpose) {
  Session dealt(dealFor(purpose, services_));
  return {newId(), std::move(purpose), std::move(dealt), services_.host.today()};
}

RunId LiveRun::newId() { return std::max<RunId>(1, services_.host.newId()); }

void LiveRun::deal(Purpose purpose) {
  drop();
  install(newAttempt(std::move(purpose)));
}

void LiveRun::discard() {
  autosave_.close(attempt_);
  install(newAttempt(attempt_.purpose()));
}

void LiveRun::resume(Attempt attempt) {
  Settings own = services_.choices.settings();
  if (std::holds_alternative<Free>(attempt.purpose())) own = attempt.session().settings();
  if (attempt.session().isLevel() && !std::holds_alternative<Race>(attempt.purpose()))
    own.speed = attempt.session().settings().speed;
  services_.choices.adopt(attempt.session().isVersus() ? attempt.session().settings() : own);
  install(std::move(attempt));
  // A run from version 1, or from Undo, has no save yet.
  if (!services_.saves.isKept(attempt_.id())) autosave_.saveNow(attempt_);
}

void LiveRun::install(Attempt attempt) {
  loader_.cancel();
  awaitsLastVisit_ = false;
  attempt_ = std::move(attempt);
  autosave_.takeUp(attempt_);
  memory_.note(attempt_.id(), attempt_.purpose());
  services_.cues.push_back({CueKind::reset});
  readRecordsAndGhost();
  onNewRun_();
}

void LiveRun::readRecordsAndGhost() {
  check_.reset();
  readRecords();
  attempt_.moveGhost();

  const std::optional<Record>& best = attempt_.best();
  if (attempt_.ghost() != nullptr || session().isLevel() || !best || !best->reachedGoal) return;
  check_ = services_.verifier.submit(decodeRun(best->runCode).value(),
                                     [this](std::optional<Replay> replay) {
                                       if (replay) attempt_.setPacer(std::move(*replay));
                                     });
}

void LiveRun::keepForUndo() {
  if (!attempt_.hasScored()) return;
  dropped_ = attempt_.pausedCopy();
  playedSinceDropMs_ = 0;
}

// A run that is left for another still counts.
void LiveRun::drop() {
  if (!session().isUnderWay()) return;
  keepForUndo();
  autosave_.close(attempt_);
  bank();
}

void LiveRun::giveUp() {
  keepForUndo();
  session().giveUp();
  conclude();
}

// The save goes first, in case the record needs its room.
void LiveRun::conclude() {
  autosave_.close(attempt_);
  services_.records.refresh();
  attempt_.bank(services_.records, services_.host.today());
  readRecords();
  attempt_.conclude(services_.records, today_.result.best.has_value());
  // After the title was read, so that the result is measured against the par that was to be beaten.
  const Drawing& drawing = session().run().deal.settings.drawing;
  if (drawing.isLevel() && session().game().end() == End::won)
    services_.levels.noteSolution(drawing.sketch(), routeOf(session().run()));
}

void LiveRun::bank() {
  if (!earnsRecord(session().run(), session().game())) return;
  services_.records.refresh();
  if (!attempt_.bank(services_.records, services_.host.today()))
    services_.notices.push_back({NoticeKind::recordNotKept});
  readRecords();
}

void LiveRun::readRecords() {
  RecordBook& book = services_.records;
  const int day = services_.host.today();
  attempt_.readRecords(book);
  title_ = services_.levels.titleOf(session().run().deal.settings.drawing);
  journey_ = JourneyProgress(book.levelRuns());
  tallies_ = book.matches().tallies();
  today_ = {dailyResult(book, day), dailyDeal(day).settings, streakOn(day, book.dailyDays())};
}

void LiveRun::bringBack() {
  Attempt wanted = std::move(dropped_).value();
  drop();
  dropped_.reset();
  // If another tab has played it on since, that tab's run is the one that stands.
  if (services_.saves.endOf(wanted.id()) == wanted.session().run().steps)
    services_.saves.reopen(wanted.id());
  resume(std::move(wanted));
  catchUp();
}

void LiveRun::takeBack() {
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

// It goes on under a new id, since other tabs take a run with fewer steps to be out of date.
void LiveRun::undoStep() {
  const Run& run = session().run();
  // A shut-in snake crashed by itself, so the step that is wanted back is the one before.
  const int steps = run.steps - (session().game().hasCrashed() ? 2 : 1);
  Playback position(run);
  while (position.game().steps() < steps) position.step(run);
  Session rewound(position.game(), position.runSoFar(run), std::nullopt);
  rewound.changeSpeed(stepByStep);
  rewound.start();
  dropped_.reset();
  autosave_.close(attempt_);
  install({newId(), attempt_.purpose(), std::move(rewound), attempt_.dailyDay()});
  autosave_.saveNow(attempt_);
}

void LiveRun::loadLastVisit() {
  if (std::exchange(awaitsLastVisit_, false)) loader_.loadLastVisit(memory_);
}

void LiveRun::refresh() {
  services_.records.refresh();
  readRecords();
  if (!services_.question) catchUp();
}

bool LiveRun::catchUp() {
  const Phase phase = session().phase();
  const bool isDaily = std::holds_alternative<Daily>(attempt_.purpose());
  if (phase == Phase::ready && isDaily && attempt_.dailyDay() != services_.host.today()) {
    deal(Daily{});
    return true;
  }
  if (phase != Phase::paused) return false;
  const int steps = session().run().steps;
  const bool isBehind = services_.saves.stepsOf(attempt_.id()) > steps;
  if (auto saved = isBehind ? services_.saves.find(attempt_.id()) : std::nullopt) {
    loader_.load(std::move(*saved));
    return true;
  }
  if (services_.saves.endOf(attempt_.id()) <= steps) return false;
  services_.notices.push_back({NoticeKind::runEndedElsewhere});
  bank();
  install(newAttempt(attempt_.purpose()));
  return true;
}

void LiveRun::cancelChecks() {
  loader_.cancel();
  check_.reset();
}

}  // namespace snake
