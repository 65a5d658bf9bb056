// What choosing an option does to the game on the board: nothing, a change of speed, or a new deal.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "app/modes.h"

namespace snake {

class Chooser {
 public:
  Chooser(Services& services, Modes& modes) : services_(services), modes_(modes) {}

  // The name must be an option's.
  void choose(std::string_view name, std::string_view value);
  void chooseSurprise();

  // Of Versus while that is being played, and otherwise of the solo game.
  const Settings& settings() const { return services_.choices.settings(scope()); }

 private:
  Scope scope() const;
  Scope scopeOf(const Option& option) const;
  bool isEarned(const Field& look);
  bool isOnBoard(const Settings& settings) const;
  bool keepsBoardAtNewSpeed() const;
  void chooseSpeed(int speed, const std::function<void()>& apply);
  void chooseGame(std::vector<Field> changes, Scope scope);

  Services& services_;
  Modes& modes_;
};

}  // namespace snake
