// Runs from outside wait here to be played through, a slice at a time, before anything uses them.
#pragma once

#include <cstdint>
#include <list>
#include <optional>

#include "replay/replay.h"

namespace snake {

class Referee {
 public:
  enum class Purpose : std::uint8_t { watch, race, resume, resumeRace, takeBack, import };

  struct Verdict {
    Purpose purpose;
    int day;
    bool isLegal;
    Replay replay;  // at its end
  };

  void submit(Run run, Purpose purpose, int day = 0);
  void cancel(Purpose purpose);

  bool isBusy() const { return !cases_.empty(); }
  bool has(Purpose purpose) const;
  int percentDone() const;

  // A fraction of a millisecond's work. It must be busy.
  std::optional<Verdict> work();

 private:
  struct Case {
    Run run;
    Purpose purpose;
    int day;
  };

  std::list<Case> cases_;
  std::optional<Replay> current_;
  std::int64_t stepsSubmitted_ = 0;
  std::int64_t stepsChecked_ = 0;
};

}  // namespace snake
