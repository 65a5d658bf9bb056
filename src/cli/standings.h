// How each seat did over many rounds.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "cli/round.h"
#include "cli/sample.h"

namespace snake {

class Standings {
 public:
  void add(const Round& round);
  // Given the name of whoever is in each seat.
  std::string table(std::span<const std::string> names) const;

 private:
  std::array<std::uint32_t, mostSeats> wins_{};
  std::array<std::uint32_t, mostSeats> forfeits_{};
  std::uint32_t draws_ = 0;
  Sample steps_;
};

}  // namespace snake
