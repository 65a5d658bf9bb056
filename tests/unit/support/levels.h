// Drawing a level in a test, and playing moves on it.
#pragma once

#include <string_view>

#include "content/journey.h"
#include "rules/level_rules.h"
#include "solver/moves.h"
#include "support/players.h"

namespace snake::test {

inline Level levelFrom(std::string_view text) { return readLevels(text).value().front().level; }

inline Game gameOn(const Level& level) { return {level, rulesFor(level), 0}; }
inline Game gameOn(std::string_view text) { return gameOn(levelFrom(text)); }

inline Moves movesFrom(std::string_view letters) {
  Moves moves;
  for (const char letter : letters) moves.push_back(allDirections.at(moveLetters.find(letter)));
  return moves;
}

inline Game playedOn(Game game, const Moves& moves) {
  for (const Direction move : moves) game.step(move);
  return game;
}

inline Played playedLevel(const JourneyLevel& level, int speed, std::string_view letters) {
  const Deal deal{level.settingsAt(speed)};
  Played played{gameOf(deal), Run{deal}};
  for (const Direction move : movesFrom(letters)) played.run.play(played.game, move);
  return played;
}

}  // namespace snake::test
