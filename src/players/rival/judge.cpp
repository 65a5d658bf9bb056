#include "players/rival/judge.h"

#include <algorithm>

#include "players/rival/territory.h"
#include "players/rival/tuning.h"

namespace snake::rival {
namespace {

int foesAlive(const Position& position) {
  return static_cast<int>(std::count_if(position.bodies.begin() + foe, position.bodies.end(),
                                        [](const auto& body) { return body.length > 0; }));
}

int leadIn(const Arena& arena, const Position& position) {
  int longestFoe = 0;
  for (std::size_t snake = foe; snake < arena.snakes(); ++snake) {
    // A foe's death is rewarded by itself, and must not seem to change the lead.
    longestFoe =
        std::max({longestFoe, position.bodies[snake].length, arena.start().bodies[snake].length});
  }
  return position.bodies[self].length - longestFoe;
}

bool isHunting(const Arena& arena) {
  return leadIn(arena, arena.start()) >= tuning::huntingLead ||
         arena.ringsAfter(tuning::foresight).closed() > 0;
}

// Being longer at all wins every head-on; being much longer adds little.
int worthOfLead(int lead) {
  return tuning::beingLonger * std::clamp(lead, -1, 1) + tuning::length * lead +
         tuning::usefulLength * std::min(lead, tuning::usefulLead);
}

int worthOfRoom(const Territory::Share& share, int mostCells, int shutIn) {
  return tuning::cell * std::min(share.cells, mostCells) +
         tuning::lastingCell * std::min(share.lastingCells, mostCells) +
         tuning::missingCell * share.shortfall +
         (share.isShutIn() ? shutIn + tuning::cell * share.stepsLeft : 0);
}

// With no food in its territory, it follows the scent, which goes beyond the arena and into shells.
int worthOfFood(const Arena& arena, const Scent& scent, const Position& position,
                const Territory& territory) {
  const int worth = territory.own.appetite - territory.foes.appetite / 2;
  if (territory.own.appetite > 0 || position.mealSteps > 0)
    return worth + tuning::lateMeal * position.mealSteps;
  const auto stepsAt = [&](const Position& each) {
    return scent.stepsFrom(arena.cellOf(arena.head(each, self)));
  };
  const int strayed = stepsAt(position) - stepsAt(arena.start()) + position.depth;
  return worth + tuning::strayStep * std::clamp(strayed, 0, 2 * position.depth);
}

}  // namespace

bool isDecided(const Arena& arena, const Position& position) {
  return position.bodies[self].length == 0 || (arena.snakes() > foe && foesAlive(position) == 0);
}

Verdict judge(const Arena& arena, const Scent& scent, const Position& position) {
  if (isDecided(arena, position)) {
    if (position.bodies[self].length > 0) return {victory - position.depth};
    return {foesAlive(position) == 0 ? tuning::draw : position.depth - victory};
  }
  const Territory territory = territoryIn(arena, position, arena.snakes());
  const int mostCells = isHunting(arena) ? mostColumns * mostRows : tuning::ampleCells;
  // A foe at the edge of a cropped arena may only seem to be shut in.
  const int foeShutIn = arena.movers() > foe ? tuning::foeShutIn : 0;
  return {worthOfLead(leadIn(arena, position)) + worthOfFood(arena, scent, position, territory) +
              worthOfRoom(territory.own, mostCells, tuning::shutIn) -
              worthOfRoom(territory.foes, mostCells, foeShutIn) +
              tuning::kill * (foesAlive(arena.start()) - foesAlive(position)),
          territory.effort};
}

}  // namespace snake::rival
