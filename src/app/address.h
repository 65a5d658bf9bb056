// Settings in the page's address. They apply to one visit.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/notice.h"
#include "formats/options.h"

namespace snake {

inline constexpr std::size_t maxAddressBytes = 16'384;

enum class Play : std::uint8_t { own, daily, journey, versus, workshop };

struct Visit {
  Preferences preferences;
  Settings versus;  // it has settings of its own, and leaves the solo game's alone
  std::optional<std::uint32_t> seed{};
  Play play{};
  int level = freePlay;  // one that is asked for by number
  // What the address says about the game, in one spelling; empty if it says nothing.
  std::string gameAskedFor{};
};

// A value that cannot be used adds a notice and is left out. Unknown names are not ours to judge.
// In an address that asks for Versus, the settings are those of Versus.
Visit readAddress(std::string_view query, Visit remembered, int defaultSpeed, Notices& notices);

}  // namespace snake
