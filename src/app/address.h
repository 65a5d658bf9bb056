// Settings in the page's address. They apply to one visit.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/choices.h"
#include "app/news.h"

namespace snake {

inline constexpr std::size_t maxAddressBytes = 16'384;

struct Visit {
  Preferences preferences;
  std::optional<std::uint32_t> seed{};
  // What the address says about the game, in one spelling; empty if it says nothing.
  std::string gameAskedFor{};
};

// A value that cannot be used adds a notice and is left out. Unknown names are not ours to judge.
Visit readAddress(std::string_view query, const Preferences& remembered, int defaultSpeed,
                  Notices& notices);

Notice badSettingNotice(std::string_view name, std::string_view value, const std::string& allowed);
Notice crampedMazeNotice();

}  // namespace snake
