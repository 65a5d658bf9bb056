// How the autopilot did over many games.
#pragma once

#include <chrono>
#include <cstdint>
#include <ostream>
#include <string>

#include "cli/trial.h"

namespace snake {

// A running mean and its standard error, by Welford's method.
class Sample {
 public:
  void add(double value);
  std::uint32_t count() const { return count_; }
  friend std::ostream& operator<<(std::ostream& out, const Sample& sample);

 private:
  std::uint32_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

class Summary {
 public:
  void add(const Trial& trial);
  std::string text(const Settings& settings) const;

 private:
  Sample movesToFill_;
  Sample percentFilled_;
  std::uint32_t stopped_ = 0;
  double moves_ = 0;
  std::chrono::duration<double, std::micro> thinking_{};
};

}  // namespace snake
