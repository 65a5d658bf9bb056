// How the live run stands against the records for its settings.
#pragma once

#include <utility>

#include "app/record_book.h"

namespace snake {

struct Standing {
  Record best{};  // before this run; all zero if there is none
  int rank = 0;   // in the top ten, once the run has ended there
  int dailyDay = 0;
  int dailyBest = 0;
  int streak = 0;

  static Standing before(const Run& run, RecordBook& book, int today) {
    Standing standing{.dailyDay = dailyDayOf(run, today)};
    if (auto topTen = book.topTen(run.deal.settings); !topTen.empty())
      standing.best = std::move(topTen.front());
    standing.readDaily(book, today);
    return standing;
  }

  // Enters the run in the book, if it counts.
  void conclude(const Run& run, const Game& game, RecordBook& book, int today) {
    if (!run.maySetRecord() || game.score() == 0) return;
    *this = before(run, book, today);  // another tab may have raised the best
    rank = book.add(run, recordOf(run, game, today, 0));
    readDaily(book, today);
  }

  bool isBeatenBy(const Run& run, int score) const {
    return run.maySetRecord() && score > best.score;
  }

 private:
  void readDaily(RecordBook& book, int today) {
    dailyBest = book.dailyBest(dailyDay != 0 ? dailyDay : today);
    streak = book.streak(today);
  }
};

}  // namespace snake
