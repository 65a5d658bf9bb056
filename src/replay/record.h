// A run that counts, with its figures.
#pragma once

#include <string>
#include <tuple>

#include "replay/run.h"

namespace snake {

// The figures repeat what the run would give, so that a table can be shown without playing it.
struct Record {
  int day = 0;
  int score = 0;
  int length = 0;
  Stopwatch time{};
  bool reachedGoal = false;  // of a number of food, or of a level
  RunId runId = 0;           // zero in records from format version 1
  Deal deal{};
  std::string runCode{};
  int moves = 0;
  bool tookGold = false;
  bool assisted = false;

  bool operator==(const Record&) const = default;
};

// The figures alone, which cost nothing to make. The game is the one that the run has led to.
inline Record figuresOf(const Run& run, const Game& game) {
  const Settings& settings = run.deal.settings;
  return {.score = game.score(),
          .length = game.board().snake().length(),
          .time = game.stopwatch(),
          .reachedGoal =
              game.end() == End::won && (settings.goal != fillTheBoard || settings.isLevel()),
          .deal = run.deal,
          .moves = game.steps(),
          .tookGold = game.hasTakenGold(),
          .assisted = run.assisted};
}

// A level has to be finished. On the Journey it is then worth a star even with help.
inline bool earnsRecord(const Run& run, const Record& figures) {
  const Settings& settings = run.deal.settings;
  if (settings.level != freePlay) return figures.reachedGoal;
  return run.maySetRecord() && (settings.isLevel() ? figures.reachedGoal : figures.score > 0);
}

inline bool earnsRecord(const Run& run, const Game& game) {
  return earnsRecord(run, figuresOf(run, game));
}

// Runs that reached their goal go first, by time, or on a level by moves. The rest go by score,
// then time, then date.
inline bool ranksAbove(const Record& one, const Record& other) {
  const auto keyOf = [](const Record& record) {
    const int moves = record.deal.settings.isLevel() ? record.moves : 0;
    return std::tuple{!record.reachedGoal, record.reachedGoal ? moves : -record.score,
                      record.time.elapsedMs, record.day, std::string_view(record.runCode)};
  };
  return keyOf(one) < keyOf(other);
}

// Maybe at different stages: a run can be recorded, and then be played on.
inline bool isSameRun(const Record& one, const Record& other) {
  return one.runCode == other.runCode ||
         (one.runId != 0 && one.runId == other.runId && one.deal == other.deal);
}

}  // namespace snake
