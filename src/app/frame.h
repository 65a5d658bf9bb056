// All that one picture shows.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "app/edit/symmetry.h"
#include "app/phase.h"
#include "formats/preferences.h"
#include "rules/game.h"

namespace snake {

// The player's own snake has look 0, which is theirs. The others count on from it.
constexpr Seat lookNumberOf(Seat seat, Seat ownSeat, Seat seats) {
  return (seat + seats - ownSeat) % seats;
}

// It points into its source, and is good until that changes.
struct Frame {
  struct Ghost {
    const Game& game;
    float slide;
    Look look;
  };

  // The Workshop's marks.
  struct Drafting {
    Point cursor;
    bool showsCursor;
    Symmetry symmetry;
    std::span<const Point> way{};
    std::span<const Point> trouble{};
    std::span<const Point> surplus{};
  };

  const Game& game;
  const Preferences& preferences;
  Look look = preferences.look;
  int level = freePlay;  // whose world decides the ground
  bool mayTurn = true;   // to fit an upright screen. A level is seen as it was drawn
  Phase phase = Phase::ready;
  Seat ownSeat = 0;
  // Where each head points: at the next turn, as soon as that is queued.
  std::array<Direction, mostSeats> facing{game.heading(0), game.heading(1), game.heading(2),
                                          game.heading(3)};
  float slide = 1;        // how far things have moved into the cells that they hold
  double timeMs = 0;      // the run's own
  float warningLeft = 0;  // before play resumes, from 1 down to 0
  std::span<const Point> hint{};
  std::optional<Ghost> ghost{};
  std::optional<Drafting> drafting{};
};

}  // namespace snake
