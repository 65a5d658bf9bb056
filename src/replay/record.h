// A run that counts, with its figures.
#pragma once

#include <string>
#include <tuple>
#include <vector>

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
  // Of a match. They are known only from playing it, and are not stored.
  std::vector<int> rounds{};
  Contender winner{};

  bool operator==(const Record&) const = default;
};

// The figures alone, which cost nothing to make. The game is the one that the run has led to.
inline Record figuresOf(const Run& run, const Game& game) {
  const Settings& settings = run.deal.settings;
  Record figures{.score = game.score(settings.ownSeat()),
                 .length = game.board().snake(settings.ownSeat()).length(),
                 .time = game.stopwatch(),
                 .reachedGoal = game.end() == End::won &&
                                (settings.goal != fillTheBoard || settings.isLevel()),
                 .deal = run.deal,
                 .moves = game.steps(),
                 .tookGold = game.hasTakenGold(),
                 .assisted = run.assisted};
  if (const Match* match = game.match()) {
    for (Seat seat = 0; seat < settings.seats(); ++seat)
      figures.rounds.push_back(match->roundsWon(seat));
    const std::optional<Seat> winner = match->winner();
    if (winner && !run.gaveUp) figures.winner = settings.snakes[*winner];
  }
  return figures;
}

// A level has to be finished. On the Journey it is then worth a star even with help. A match
// counts once it has a winner, if it was one person's against rivals.
inline bool earnsRecord(const Run& run, const Record& figures) {
  const Settings& settings = run.deal.settings;
  if (settings.level != freePlay) return figures.reachedGoal;
  if (settings.isVersus())
    return run.maySetRecord() && settings.people() == 1 && figures.winner != Contender::none;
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
