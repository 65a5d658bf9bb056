// A run's turns, kept in their shared form so that saving a long run is only a copy.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "replay/bits.h"

namespace snake {

struct Turn {
  int step = 0;  // the first step is 1
  bool clockwise = false;

  bool operator==(const Turn&) const = default;
};

// The longest are megabytes, so copies share their letters until one of them is added to.
class TurnLog {
 public:
  // A place between two turns.
  struct Mark {
    int bit = 0;
    int turns = 0;
    int step = 0;
    std::array<int, 2> gaps{};  // the latest first
  };

  TurnLog() = default;

  // Letters from outside: they can be read, and cut at a mark, but not added to until then.
  TurnLog(std::string_view letters, int turns);

  void add(Turn turn);

  // Gives the turn after the mark and moves the mark on. Nothing at the end, or on bad bits.
  std::optional<Turn> read(Mark& mark) const;

  void cutAt(const Mark& mark);

  int turns() const { return end_.turns; }
  const std::string& letters() const;

 private:
  std::shared_ptr<BitWriter> bits_;  // null while there are none
  Mark end_;
};

}  // namespace snake
