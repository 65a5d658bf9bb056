// Random numbers that are the same under every compiler (SplitMix64).
#pragma once

#include <cstdint>

namespace snake {

class Random {
 public:
  // Each use of a seed has its own stream, and each numbered thing its own part of it. So food
  // number n never depends on what was drawn before, and two racers get the same food.
  constexpr explicit Random(std::uint32_t seed, char stream = 0, int number = 0)
      : state_(mixed(std::uint64_t{seed} << 32 | static_cast<std::uint32_t>(number)) +
               static_cast<std::uint8_t>(stream)) {}

  constexpr std::uint32_t next() {
    state_ += 0x9e3779b97f4a7c15;
    return static_cast<std::uint32_t>(mixed(state_) >> 32);
  }

  // From 0 to bound - 1. Over a whole board, the bias is under three parts in a million.
  constexpr int below(int bound) {
    return static_cast<int>(next() * static_cast<std::uint64_t>(bound) >> 32);
  }

  constexpr int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

 private:
  static constexpr std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

}  // namespace snake
