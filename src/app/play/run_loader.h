// Bringing back a run that an earlier visit, or another tab, has left.
#pragma once

#include <functional>
#include <optional>

#include "app/play/attempt.h"
#include "app/play/tab_memory.h"
#include "app/services.h"

namespace snake {

// A long run takes several frames to check, so what is found is handed over later.
class RunLoader {
 public:
  struct Receiver {
    std::function<void(Attempt)> resume;
    std::function<void(Purpose)> deal;  // there is no run, but the tab was not on its own board
  };

  RunLoader(Services& services, Receiver receiver)
      : services_(services), receiver_(std::move(receiver)) {}

  void loadLastVisit(const TabMemory& memory);
  void load(SavedRun saved);
  void cancel() { ticket_.reset(); }

 private:
  void loadVersion1();
  void withPurpose(std::optional<GhostRun> ghost, std::function<void(Purpose)> then);
  void resume(RunId id, const Replay& replay, int day, std::optional<Pace> pilotPace,
              const Purpose& purpose) const;

  Services& services_;
  Receiver receiver_;
  RunVerifier::Ticket ticket_;
};

}  // namespace snake
