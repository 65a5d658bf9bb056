// Vectors, boxes, colours and easing.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "board/grid.h"

namespace snake {

inline constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

struct Vec {
  float x = 0;
  float y = 0;

  static Vec of(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
  // Clockwise from straight up.
  static Vec atTurns(float turns) {
    return {std::sin(turns * fullTurn), -std::cos(turns * fullTurn)};
  }

  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(float factor) const { return {x * factor, y * factor}; }

  float length() const { return std::sqrt(x * x + y * y); }
  Vec unit() const { return *this * (1 / std::max(length(), 1e-6F)); }
  Vec toTheRight() const { return {-y, x}; }
  Vec turnedBy(float turns) const {
    return *this * std::cos(turns * fullTurn) + toTheRight() * std::sin(turns * fullTurn);
  }
};

struct Box {
  Vec topLeft;
  Vec bottomRight;

  static Box around(Vec centre, float radius) {
    return {centre - Vec{radius, radius}, centre + Vec{radius, radius}};
  }
  // Any two opposite corners.
  static Box between(Vec one, Vec other) {
    return {{std::min(one.x, other.x), std::min(one.y, other.y)},
            {std::max(one.x, other.x), std::max(one.y, other.y)}};
  }
  Box clippedTo(const Box& limit) const {
    return {{std::max(topLeft.x, limit.topLeft.x), std::max(topLeft.y, limit.topLeft.y)},
            {std::min(bottomRight.x, limit.bottomRight.x),
             std::min(bottomRight.y, limit.bottomRight.y)}};
  }
};

constexpr float ratio(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(whole);
}
constexpr float clamp01(float value) { return std::clamp(value, 0.F, 1.F); }
constexpr float mix(float from, float to, float amount) { return from + (to - from) * amount; }
constexpr float easeOut(float time) { return 1 - (1 - time) * (1 - time); }
// From 0 to 1, by way of a little more.
constexpr float spring(float time) { return easeOut(time) + 1.6F * time * time * (1 - time); }
// Up to 1 and back to 0.
constexpr float hump(float time) { return 4 * time * (1 - time); }

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  bool operator==(const Colour&) const = default;

  constexpr Colour faded(float opacity) const {
    return {red, green, blue,
            static_cast<std::uint8_t>(static_cast<float>(alpha) * clamp01(opacity))};
  }
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

constexpr Colour mix(Colour from, Colour to, float amount) {
  const auto channel = [amount](float one, float other) {
    return static_cast<std::uint8_t>(mix(one, other, amount));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

}  // namespace snake
