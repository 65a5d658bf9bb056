// Deciding when the live run is saved.
#pragma once

#include <optional>
#include <string>

#include "app/play/attempt.h"
#include "app/services.h"

namespace snake {

class Autosave {
 public:
  explicit Autosave(Services& services) : services_(services) {}

  // For every attempt but the first, which has no turns yet.
  void takeUp(const Attempt& attempt);
  void noteScore() { hasUnsavedScore_ = true; }
  // Once a frame, after its steps.
  void saveIfDue(const Attempt& attempt, double elapsedMs);
  // Unless another tab has got further.
  void saveNow(const Attempt& attempt);
  void close(const Attempt& attempt);

 private:
  void write(const Attempt& attempt);

  Services& services_;
  std::optional<std::pair<RunId, Player>> withRoom_;  // the run that room has been made for
  std::string pages_;                                 // see TurnPages
  bool hasUnsavedScore_ = false;
  double holdMs_ = 0;
};

}  // namespace snake
