// Runs from outside wait here to be played through, a slice at a time, before anything uses them.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>

#include "replay/replay.h"

namespace snake {

class RunVerifier {
  struct Job;

 public:
  // It is given the replay at its end, or nothing if the run is not a legal game.
  using Then = std::function<void(std::optional<Replay>)>;
  // A job lasts only as long as its ticket, so whoever goes away cancels their own.
  using Ticket = std::shared_ptr<Job>;

  [[nodiscard]] Ticket submit(Run run, Then then);

  // Of the job in hand, if there is one.
  std::optional<int> percentDone() const;
  bool isBusy() const { return next() != nullptr; }

  // A fraction of a millisecond's work. It must be busy.
  void work();

 private:
  struct Job {
    std::optional<Replay> replay;
    Then then;
  };

  Ticket next() const;

  std::list<std::weak_ptr<Job>> queue_;
};

}  // namespace snake
