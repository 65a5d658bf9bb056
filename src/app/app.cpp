#include "app/app.h"

#include <algorithm>

namespace snake {
namespace {

// Keys pressed in the scramble of a crash must not clear the result.
constexpr double resultHoldMs = 800;
constexpr double resultHoldPerPressMs = 300;

constexpr double longestFrameMs = 100;
constexpr double stallMs = 750;

}  // namespace

App::App(Host& host, std::string_view addressQuery, bool isTouchScreen)
    : host_(host),
      vault_(host, notices_),
      defaultSpeed_(isTouchScreen && vault_.namesStartingWith("preferences").empty()
                        ? firstTouchSpeed
                        : Settings{}.speed),
      visit_(readAddress(addressQuery, remembered(), defaultSpeed_, notices_)) {
  rereadRecords();
  if (auto saved = saves_.offer()) {
    referee_.submit(std::move(saved->run), Purpose::resume);
    if (saved->ghost) referee_.submit(std::move(*saved->ghost), Purpose::resumeRace);
    checkRuns();
  }
}

bool App::allows(Action action) const {
  using enum Action;
  if (question_ != Question::none) return action == confirm || action == decline || action == leave;
  const Phase phase = shown().phase();
  switch (action) {
    case start: return phase == Phase::ready || phase == Phase::paused;
    case pause: return phase == Phase::playing;
    case giveUp: return !theatre_ && session_.isUnderWay();
    case takeBack: return !theatre_ && session_.game().hasCrashed();
    case watch: return !theatre_ && phase == Phase::over;
    case leaveChallenge: return !theatre_ && challenge_;
    case stepBack: return theatre_ && shown().game().steps() > 0;
    case stepForward:
    case skipToEnd: return theatre_ && phase != Phase::over;
    case race:
    case closeReplay: return isWatching();
    case cancelCheck: return referee_.isBusy();
    case confirm:
    case decline: return false;
    default: return true;
  }
}

void App::perform(Action action) {
  if (!allows(action)) return;
  const int step = shown().game().steps();
  switch (action) {
    case Action::start: active().start(); break;
    case Action::pause: pause(); break;
    case Action::go: go(); break;
    case Action::toggle: allows(Action::pause) ? pause() : go(); break;
    case Action::restart: restart(); break;
    case Action::giveUp: giveUp(); break;
    case Action::takeBack: submit(session_.run(), Purpose::takeBack); break;
    case Action::autopilot: toggleAutopilot(); break;
    case Action::leave: pause(); break;
    case Action::mute: choose("sound", nameOf(!preferences().sound, switchNames)); break;
    case Action::surprise: chooseSurprise(); break;
    case Action::daily: dealChallenge(dailyDeal(host_.today()), std::nullopt); break;
    case Action::leaveChallenge: leaveChallenge(); break;
    case Action::watch: submit(session_.run(), Purpose::watch); break;
    case Action::stepBack: stepReplayTo(step - 1); break;
    case Action::stepForward: stepReplayTo(step + 1); break;
    case Action::skipToEnd: seek(shown().run().steps); break;
    case Action::race: submit(shown().run(), Purpose::race); break;
    case Action::closeReplay: closeReplay(); break;
    case Action::cancelCheck: cancelChecks(); break;
    case Action::clearRecords: askToClearRecords(); break;
    case Action::confirm: answer(true); break;
    case Action::decline: answer(false); break;
  }
}

void App::steer(Direction direction) {
  if (theatre_ || question_ != Question::none) return;
  if (!session_.turn(direction)) holdResult();
}

void App::steerByScript(Direction direction) {
  if (!theatre_ && question_ == Question::none && session_.turn(direction)) session_.markAssisted();
}

void App::go() {
  if (allows(Action::start)) {
    active().start();
  } else if (shown().phase() == Phase::over && !holdResult()) {
    restart();
  }
}

bool App::holdResult() {
  if (resultHoldMs_ > 0) resultHoldMs_ = std::max(resultHoldMs_, resultHoldPerPressMs);
  return resultHoldMs_ > 0;
}

void App::pause() {
  active().pause();
  if (session_.isUnderWay() && session_.game().steps() > 0) saves_.saveAsLatest(session_.run());
}

void App::restart() {
  if (!theatre_) {
    deal();
    return;
  }
  seek(0);
  if (allows(Action::start)) active().start();
}

void App::giveUp() {
  session_.giveUp();
  reactToEnd();
}

void App::toggleAutopilot() {
  closeReplay();
  if (session_.phase() == Phase::over) deal();
  if (session_.isPiloted()) {
    session_.takeControl();
  } else {
    session_.handOver();
  }
}

void App::ask(Question question, std::function<void()> onYes) {
  pause();
  question_ = question;
  onYes_ = std::move(onYes);
}

void App::answer(bool isYes) {
  question_ = Question::none;
  const auto onYes = std::exchange(onYes_, nullptr);
  if (isYes) onYes();
}

Frame App::frame() const {
  Frame frame{.game = shown().game(),
              .preferences = preferences(),
              .phase = shown().phase(),
              .slide = static_cast<float>(shown().slide()),
              .timeMs = shown().timeMs(),
              .warningLeft = static_cast<float>(shown().warningLeft())};
  if (theatre_) return frame;
  frame.facing = session_.facing();
  frame.hint = session_.hint();
  if (ghost_) {
    const Game& game = ghost_->game();
    const double sinceStepMs = frame.timeMs - static_cast<double>(game.stopwatch().elapsedMs);
    frame.ghost.emplace(Frame::Ghost{
        game, static_cast<float>(std::min(1.0, sinceStepMs / game.intervalMs())), Look{}});
  }
  return frame;
}

bool App::needsTime() const {
  return shown().phase() == Phase::playing || referee_.isBusy() || resultHoldMs_ > 0;
}

void App::advance(double elapsedMs) {
  resultHoldMs_ = std::max(0.0, resultHoldMs_ - elapsedMs);
  if (elapsedMs > stallMs && !theatre_ && !session_.isPiloted()) perform(Action::pause);
  runDueSteps(std::min(elapsedMs, longestFrameMs));
  saveAfterFood(elapsedMs);
  moveGhost();
  checkRuns();
}

void App::runDueSteps(double elapsedMs) {
  active().addTime(elapsedMs);
  for (int score = shown().game().score(); active().stepIfDue(); score = shown().game().score()) {
    reactToStep(score);
    host_.afterStep();
    if (shown().pace() > Pace::normal && !host_.hasTimeLeft()) {
      active().dropDueSteps();
      return;
    }
  }
}

void App::reactToStep(int scoreBefore) {
  const Game& game = shown().game();
  // Any faster, and sounds and bursts are only noise.
  if (shown().pace() <= Pace::fourTimes) {
    if (game.progress().last.ate) {
      cues_.push_back({.kind = CueKind::eat,
                       .cell = game.progress().meal.cell,
                       .points = game.rules().points,
                       .delayMs = contactSlide * game.intervalMs()});
    }
    if (!game.progress().last.ate && game.score() > scoreBefore) cue(CueKind::prize);
  }
  if (game.hasCrashed()) cue(CueKind::crash);
  if (game.end() == End::won) cue(CueKind::win);
  if (theatre_) return;

  const auto beatsBest = [&](int score) { return standing_.isBeatenBy(session_.run(), score); };
  if (standing_.best.score > 0 && beatsBest(game.score()) && !beatsBest(scoreBefore))
    cue(CueKind::best);
  hasUnsavedFood_ = hasUnsavedFood_ || game.score() > scoreBefore;
  if (game.isOver()) reactToEnd();
}

void App::reactToEnd() {
  standing_.conclude(session_.run(), session_.game(), book_, host_.today());
  saves_.discard();
  resultHoldMs_ = resultHoldMs;
}

void App::cue(CueKind kind) { cues_.push_back({kind, shown().game().board().snake().head()}); }

void App::saveAfterFood(double elapsedMs) {
  // A rushing autopilot eats on every frame, and its longest runs take a frame to write.
  constexpr double rushingSaveGapMs = 2000;
  constexpr std::size_t mostLettersSavedInPlay = 500'000;
  saveHoldMs_ = std::max(0.0, saveHoldMs_ - elapsedMs);
  if (!hasUnsavedFood_ || (session_.pace() > Pace::normal && saveHoldMs_ > 0)) return;
  hasUnsavedFood_ = false;
  saveHoldMs_ = rushingSaveGapMs;
  if (session_.isUnderWay() && session_.run().turns.letters().size() <= mostLettersSavedInPlay) {
    saves_.save(session_.run());
  }
}

void App::setGhost(std::optional<Replay> ghost) {
  ghost_ = std::move(ghost);
  saves_.setGhost(ghost_ ? &ghost_->run() : nullptr);
}

void App::moveGhost() {
  if (ghost_) ghost_->seekTime(static_cast<std::int64_t>(session_.timeMs()));
}

}  // namespace snake
