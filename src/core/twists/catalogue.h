// Every twist. They act in this order, and it numbers their bits in stored runs: add at the end.
#pragma once

#include <array>
#include <string_view>
#include <tuple>

#include "core/twists/bonus.h"
#include "core/twists/bricks.h"
#include "core/twists/drift.h"
#include "core/twists/flip.h"
#include "core/twists/fog.h"
#include "core/twists/portals.h"
#include "core/twists/zen.h"

namespace snake {

using TwistCatalogue = std::tuple<Bonus, Bricks, Portals, Flip, Drift, Fog, Zen>;

inline constexpr auto twistNames = std::apply(
    []<class... Kind>(const Kind&...) { return std::array{Kind::name...}; }, TwistCatalogue{});

inline constexpr TwistSet allTwists = (1U << twistNames.size()) - 1;

// Zero for an unknown name.
constexpr TwistSet twistBitNamed(std::string_view name) {
  for (std::size_t index = 0; index < twistNames.size(); ++index) {
    if (twistNames[index] == name) return static_cast<TwistSet>(1U << index);
  }
  return 0;
}

template <class Kind>
inline constexpr TwistSet twistBit = twistBitNamed(Kind::name);

}  // namespace snake
