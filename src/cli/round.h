// One round of Versus between rivals and bots.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/bot.h"
#include "content/deal.h"

namespace snake {

struct Round {
  struct Forfeit {
    Seat seat;
    std::string reason;
  };

  std::optional<Seat> winner;
  int steps = 0;
  std::vector<Forfeit> forfeits;
};

// The first round of the deal's match. The bots take the seats of `you`, in order.
Round playRound(const Deal& deal, std::span<Bot> bots);

}  // namespace snake
