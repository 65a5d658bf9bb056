// What goes to a friend: a run's code, and the figures for a line about it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.h"

namespace snake {

struct DailyShare {
  DailyResult result;
  int streak = 0;
  std::vector<Medal> legs;  // each leg's own, or none where the run did not get that far
};

struct Share {
  std::string code;
  Figures figures;
  bool isOwn = true;
  std::optional<DailyShare> daily{};
};

// The run on the board, as far as it has got, signed by whoever played it.
std::string shownCode(const App& app);

// A record or, with no id, the run on the board. For the daily board that is the day's best.
Share shareOf(App& app, std::string_view recordId);

}  // namespace snake
