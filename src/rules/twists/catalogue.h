// Every twist, in the order in which they act.
#pragma once

#include <array>
#include <bit>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "rules/twists/arrows.h"
#include "rules/twists/bonus.h"
#include "rules/twists/bricks.h"
#include "rules/twists/crates.h"
#include "rules/twists/drift.h"
#include "rules/twists/flip.h"
#include "rules/twists/fog.h"
#include "rules/twists/golden.h"
#include "rules/twists/keys.h"
#include "rules/twists/mirror.h"
#include "rules/twists/portals.h"
#include "rules/twists/shells.h"
#include "rules/twists/switches.h"
#include "rules/twists/toadstools.h"
#include "rules/twists/zen.h"

namespace snake {

using TwistCatalogue = std::tuple<Mirror, Crates, Keys, Shells, Toadstools, Switches, Arrows,
                                  Golden, Bonus, Bricks, Portals, Flip, Drift, Fog, Zen>;

template <class Kind>
inline constexpr TwistSet twistBit = TwistSet{1} << Kind::id;

template <class... Kind>
inline constexpr TwistSet twistBits = (twistBit<Kind> | ...);

struct TwistEntry {
  std::string_view name;
  TwistSet bit;
  bool isDealt;
};

inline constexpr auto twistEntries = std::apply(
    []<class... Kind>(const Kind&...) {
      return std::array{TwistEntry{Kind::name, twistBit<Kind>, Kind::isDealt}...};
    },
    TwistCatalogue{});

template <class Test>
constexpr TwistSet twistsThat(Test test) {
  TwistSet set = 0;
  for (const TwistEntry& entry : twistEntries) set |= test(entry) ? entry.bit : 0;
  return set;
}

inline constexpr TwistSet dealtTwists =
    twistsThat([](const TwistEntry& entry) { return entry.isDealt; });

static_assert(std::popcount(twistsThat([](const TwistEntry&) { return true; })) ==
                  std::ssize(twistEntries),
              "two twists have the same id");

template <class Catalogue, class Use>
void forEachIn(Catalogue& twists, TwistSet active, Use use) {
  if (active == 0) return;
  std::apply(
      [&]<class... Kind>(Kind&... twist) {
        (((active & twistBit<std::remove_const_t<Kind>>) != 0 ? use(twist) : void()), ...);
      },
      twists);
}

}  // namespace snake
