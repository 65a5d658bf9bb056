// A running mean and its standard error, by Welford's method.
#pragma once

#include <cmath>
#include <cstdint>
#include <ostream>

namespace snake {

class Sample {
 public:
  void add(double value) {
    const double fromOldMean = value - mean_;
    mean_ += fromOldMean / ++count_;
    squares_ += fromOldMean * (value - mean_);
  }

  std::uint32_t count() const { return count_; }

  friend std::ostream& operator<<(std::ostream& out, const Sample& sample) {
    const double count = sample.count_;
    out << "mean " << sample.mean_;
    if (count > 1) out << ", standard error " << std::sqrt(sample.squares_ / (count - 1) / count);
    return out;
  }

 private:
  std::uint32_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

}  // namespace snake
