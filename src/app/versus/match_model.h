// What the page says about a match.
#pragma once

#include <optional>
#include <vector>

#include "app/activity.h"
#include "app/versus/device.h"

namespace snake {

struct Contestant {
  Contender kind{};
  int number = 0;  // from 1, among several of its kind
  int look = 0;    // see lookNumberOf()
  int length = 0;
  int rounds = 0;
  bool isOut = false;
  std::optional<Device> device{};

  bool operator==(const Contestant&) const = default;
};

struct Knockout {
  int seat = 0;
  Death::Cause cause{};
  int other = 0;  // the seat of the snake that it met

  bool operator==(const Knockout&) const = default;
};

struct MatchModel {
  std::vector<Contestant> seats{};
  int people = 0;
  int round = 0;  // from 1
  int roundsToWin = 0;
  int countdown = 0;
  bool isUnplayed = false;
  bool isClosingIn = false;
  bool isHurried = false;
  bool isRoundOver = false;
  bool isDecided = false;
  std::optional<int> winner{};        // of the round or, once that is decided, of the match
  std::vector<Knockout> knockouts{};  // that have just happened

  bool operator==(const MatchModel&) const = default;
};

// Nothing outside Versus.
std::optional<MatchModel> matchModelOf(const Activity& activity);

}  // namespace snake
