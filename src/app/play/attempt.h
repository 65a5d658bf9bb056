// One try at a board: the live run, what it is for, and how it stands against the records.
#pragma once

#include <memory>
#include <optional>

#include "app/play/purpose.h"
#include "app/play/session.h"
#include "app/storage/saved_runs.h"

namespace snake {

class Attempt {
 public:
  // The day is today or, for a run that comes back, the one that it was saved under.
  Attempt(RunId id, Purpose purpose, Session session, int day);

  RunId id() const { return id_; }
  const Purpose& purpose() const { return purpose_; }
  Session& session() { return session_; }
  const Session& session() const { return session_; }
  // Zero on any other board.
  int dailyDay() const { return dailyDay_; }
  bool hasScored() const;
  Attempt pausedCopy() const;

  Player player() const;
  void setScripted(bool isScripted) { isScripted_ = isScripted; }

  // The other run in a race, or else the best run where the clock is the thing to beat; or null.
  const Ghost* ghost() const { return ghost_.get(); }
  void setPacer(Replay best);
  void moveGhost();

  void noteStep();
  // Its record so far, without the run's code.
  Record standing(int today) const;
  // Of the player's other runs.
  const std::optional<Record>& best() const { return best_; }
  bool isBeatingBest(int score) const;
  void readRecords(RecordBook& book);
  // Records what has been earned by hand so far. False if storage would not take it.
  bool bank(RecordBook& book, int today);
  // The run has ended, and has been banked.
  void conclude(RecordBook& book, bool hasPlayedDaily);
  const std::optional<Result>& result() const { return result_; }

  void describe(Model& model) const;

 private:
  std::vector<Split> splits() const;

  RunId id_;
  Purpose purpose_;
  Session session_;
  int dailyDay_;
  bool isScripted_ = false;
  std::shared_ptr<Ghost> ghost_;
  MealTimes meals_;
  std::optional<Record> best_;
  std::optional<Record> banked_;
  RecordBook::Placing placing_;
  std::optional<DailyResult> daily_;
  std::optional<Result> result_;
};

}  // namespace snake
