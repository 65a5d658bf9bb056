// The pairs of twists that free play refuses, and why.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/twists/catalogue.h"

namespace snake {

struct Conflict {
  enum class Reason : std::uint8_t {
    bothBringFood,  // each decides how food arrives
    movingWall,     // food that drifts would block the way without warning
    lostInFog,      // fog points to food, but not to what must be found first
    oneSided,       // it would act on one snake of the two
    // Against Versus:
    oneAtATime,    // two snakes could set it off at once
    sharedScreen,  // it hides what the other players need to see
    onlySurvival,  // it is about points, or about never crashing
  };

  TwistSet one;  // none, if it is Versus that refuses the other
  TwistSet other;
  Reason reason;

  bool operator==(const Conflict&) const = default;
};

inline constexpr std::array<std::string_view, 7> conflictReasonNames{
    "bothBringFood", "movingWall",   "lostInFog",   "oneSided",
    "oneAtATime",    "sharedScreen", "onlySurvival"};

// In each row, any twist of one set conflicts with any of the other.
inline constexpr auto conflicts = [] {
  using enum Conflict::Reason;
  return std::to_array<Conflict>({
      {twistBits<Portals>, twistBits<Crates, Keys, Shells>, bothBringFood},
      {twistBits<Crates>, twistBits<Keys, Shells>, bothBringFood},
      {twistBits<Drift>, twistBits<Crates, Keys, Shells>, movingWall},
      {twistBits<Fog>, twistBits<Crates, Keys>, lostInFog},
      {twistBits<Bricks, Portals, Flip, Fog, Zen, Crates, Keys, Arrows, Shells, Switches>,
       twistBits<Mirror>, oneSided},
  });
}();

inline constexpr auto versusConflicts = [] {
  using enum Conflict::Reason;
  return std::to_array<Conflict>({
      {0, twistBits<Portals, Flip, Crates>, oneAtATime},
      {0, twistBits<Mirror>, oneSided},
      {0, twistBits<Fog>, sharedScreen},
      {0, twistBits<Bonus, Zen>, onlySurvival},
  });
}();

// One refused pair among the twists, with a single twist on each side. `other` has the higher id.
constexpr std::optional<Conflict> conflictIn(TwistSet twists, bool isVersus = false) {
  const auto firstOf = [](TwistSet set) { return set & ~(set - 1); };
  for (const auto& [none, others, reason] : versusConflicts) {
    if (isVersus && (twists & others) != 0) return Conflict{none, firstOf(twists & others), reason};
  }
  for (const auto& [ones, others, reason] : conflicts) {
    if ((twists & ones) != 0 && (twists & others) != 0)
      return Conflict{firstOf(twists & ones), firstOf(twists & others), reason};
  }
  return std::nullopt;
}

}  // namespace snake
