#include "app/play/attempt.h"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

DailyVerdict verdictOn(const Record& run, bool counts, int day, RecordBook& book) {
  const std::int64_t parMs = parOf(day).back();
  return {.medal = counts ? medalOf(run, day) : Medal::none,
          .goldMs = static_cast<double>(timeForMedal(Medal::gold, parMs)),
          .silverMs = static_cast<double>(timeForMedal(Medal::silver, parMs)),
          .week = dailyWeek(book, day)};
}

}  // namespace

Attempt::Attempt(RunId id, Purpose purpose, Session session, int day)
    : id_(id),
      purpose_(std::move(purpose)),
      session_(std::move(session)),
      dailyDay_(dailyDayOf(session_.run().deal, day)),
      meals_(mealTimesOf(session_.run())) {
  if (const Race* race = std::get_if<Race>(&purpose_)) ghost_ = race->ghost;
}

bool Attempt::hasScored() const {
  const Game& game = session_.game();
  const Match* match = game.match();
  const bool hasEndedRound = match != nullptr && (match->round() > 0 || match->isRoundOver());
  return session_.isUnderWay() &&
         (hasEndedRound || game.score(session_.run().deal.settings.ownSeat()) > 0);
}

Attempt Attempt::pausedCopy() const {
  Attempt copy(id_, purpose_, Session(session_.game(), session_.run(), session_.pilotPace()),
               dailyDay_);
  copy.setScripted(isScripted_);
  return copy;
}

Player Attempt::player() const {
  const Run& run = session_.run();
  const bool hasNoPerson = run.deal.settings.isVersus() && run.deal.settings.people() == 0;
  // Whoever steers it now, its pages are not written again, and never crowd out a record.
  const bool isLongDemo = run.assisted && run.turns.letters().size() > TurnPages::lettersPerPage;
  const bool isDemo = isScripted_ || session_.isPiloted() || hasNoPerson || isLongDemo;
  return isDemo ? Player::demo : Player::person;
}

void Attempt::setPacer(Replay best) {
  ghost_ = std::make_shared<Ghost>(std::move(best), std::nullopt);
  moveGhost();
}

void Attempt::moveGhost() {
  if (ghost_) ghost_->replay.seekTime(static_cast<std::int64_t>(session_.timeMs()));
}

void Attempt::noteStep() {
  const Game& game = session_.game();
  if (game.progress().last.ate && game.rules().goal != fillTheBoard)
    meals_.push_back(game.stopwatch().elapsedMs);
}

Record Attempt::standing(int today) const {
  Record record = figuresOf(session_.run(), session_.game());
  record.day = dailyDay_ != 0 ? dailyDay_ : today;
  record.runId = id_;
  return record;
}

bool Attempt::isBeatingBest(int score) const {
  return session_.run().maySetRecord() && best_ && !best_->reachedGoal && score > best_->score;
}

void Attempt::readRecords(RecordBook& book) {
  best_.reset();
  banked_.reset();
  for (const Record* record :
       dailyDay_ != 0 ? book.dailyRuns(dailyDay_) : book.topTen(session_.run().deal.settings)) {
    std::optional<Record>& place = record->runId == id_ ? banked_ : best_;
    if (!place) place = *record;
  }
  if (dailyDay_ != 0) daily_ = dailyResult(book, dailyDay_);
}

bool Attempt::bank(RecordBook& book, int today) {
  if (!earnsRecord(session_.run(), session_.game())) return true;
  Record earned = standing(today);
  earned.runCode =
      session_.game().isOver() ? encodeRun(session_.run()) : codeAsGivenUp(session_.run());
  placing_ = book.add(earned);
  return placing_.isKept;
}

void Attempt::conclude(RecordBook& book, bool hasPlayedDaily) {
  const Record run = figuresOf(session_.run(), session_.game());
  const bool counts = session_.run().maySetRecord();
  Result result{.end = session_.end(), .isOwn = !session_.isPiloted()};
  if (counts) {
    result.rank = placing_.rank;
    if (best_) result.overBest = marginOver(run, *best_);
  }
  result.isKept = placing_.isKept;
  if (placing_.isHeld) result.earned = featsEarnedBy(id_, book.everything());
  if (const Race* race = std::get_if<Race>(&purpose_)) {
    result.overGhost = marginOver(run, race->ghost->result);
  } else if (std::holds_alternative<Free>(purpose_) && dailyDay_ == 0 && counts) {
    result.suggestion = suggestionAfter(run, best_, hasPlayedDaily);
  }
  if (dailyDay_ != 0) result.daily = verdictOn(run, counts, dailyDay_, book);
  result_ = std::move(result);
}

// A run with no goal has the splits that its record keeps.
std::vector<Split> Attempt::splits() const {
  const Settings& settings = session_.run().deal.settings;
  const bool countsMoves = settings.speed == stepByStep;
  const auto margin = [&](std::int64_t ms) {
    return countsMoves ? Margin{Unit::moves, static_cast<double>(movesIn({.elapsedMs = ms}))}
                       : Margin{Unit::time, static_cast<double>(ms)};
  };
  std::vector<Split> splits;
  const auto add = [&](std::size_t food, std::int64_t ms, std::int64_t otherMs) {
    splits.push_back({static_cast<int>(food), margin(ms)});
    if (otherMs > 0) splits.back().lead = margin(otherMs - ms);
  };

  if (session_.isLevel() || session_.isVersus()) return splits;
  if (settings.goal == fillTheBoard) {
    const auto& times = session_.game().stopwatch().splitsMs;
    for (std::size_t index = 0; index < times.size() && times[index] > 0; ++index) {
      add(static_cast<std::size_t>(splitFoodCounts[index]), times[index],
          best_ ? best_->time.splitsMs[index] : 0);
    }
    return splits;
  }
  const auto leg = static_cast<std::size_t>(foodPerLeg(settings.goal));
  for (std::size_t food = leg; food <= meals_.size(); food += leg)
    add(food, meals_[food - 1],
        ghost_ && food <= ghost_->meals.size() ? ghost_->meals[food - 1] : 0);
  return splits;
}

void Attempt::describe(Model& model) const {
  const Record live = figuresOf(session_.run(), session_.game());
  const bool isRecord =
      !session_.isVersus() && session_.run().maySetRecord() && earnsRecord(session_.run(), live);
  const Record* best = isRecord ? &live : nullptr;
  for (const std::optional<Record>* other : {&banked_, &best_}) {
    if (*other && (best == nullptr || marginOver(*best, **other).lead <= 0)) best = &**other;
  }
  if (best != nullptr) model.best = best == &live ? model.figures : shownFigures(*best);
  model.isBeatingBest = isBeatingBest(live.score);
  model.splits = splits();
  model.isPiloted = session_.isPiloted() && session_.isUnderWay();
  model.isWinCertain = model.isPiloted && session_.isWinCertain();
  model.daily = daily_;
  if (ghost_) {
    model.ghost = GhostModel{.runner = ghost_->runner(),
                             .isRace = std::holds_alternative<Race>(purpose_),
                             .score = ghost_->replay.game().score()};
  }
  if (!session_.isCelebrating()) model.result = result_;
}

}  // namespace snake
