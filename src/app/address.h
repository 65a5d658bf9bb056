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

struct Visit {
  Preferences preferences;
  std::optional<std::uint32_t> seed{};
  bool asksForDaily = false;
  // What the address says about the game, in one spelling; empty if it says nothing.
  std::string gameAskedFor{};
};

// A value that cannot be used adds a notice and is left out. Unknown names are not ours to judge.
Visit readAddress(std::string_view query, const Preferences& remembered, int defaultSpeed,
                  Notices& notices);

Notice badSettingNotice(const Field& field, const std::string& allowed);
// As fitSettings(), and says what had to go.
void fitAndTell(Settings& settings, Notices& notices);

}  // namespace snake
