// Putting levels from outside on the shelf. A solution is played through before it is believed.
#pragma once

#include <functional>
#include <vector>

#include "app/services.h"

namespace snake {

inline constexpr int mostLevelsInAFile = 5000;

class LevelImport {
 public:
  explicit LevelImport(Services& services) : services_(services) {}

  // From a file. It reports how many were new.
  void add(std::vector<PlayerLevel> levels, const std::vector<Fault>& faults);
  // From a link. Unless it is refused, it is then given to use().
  void receive(PlayerLevel level, std::function<void(const PlayerLevel&)> use);
  bool isReceiving() const { return receipt_ != nullptr; }
  // It stops there, and reports what has been added.
  void cancel();

 private:
  struct Progress {
    std::vector<PlayerLevel> waiting{};
    std::vector<Fault> faults{};
    int read = 0;
    int added = 0;
    int unkept = 0;
  };

  RunVerifier::Ticket check(const PlayerLevel& level, std::function<void(bool isSound)> then);
  void checkNext();
  void report();

  Services& services_;
  Progress progress_;
  RunVerifier::Ticket ticket_;
  RunVerifier::Ticket receipt_;
};

}  // namespace snake
