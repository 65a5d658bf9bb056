#include "rules/level_rules.h"

#include "rules/twists/catalogue.h"

namespace snake {

Rules rulesFor(const Level& level, int speed) {
  Rules rules{.speed = speed, .food = 0, .goal = static_cast<int>(level.food.size())};
  const TwistCatalogue catalogue;
  forEachIn(catalogue, ~TwistSet{0}, [&]<class Kind>(const Kind&) {
    if (Kind::isNeededBy(level)) rules.twists |= twistBit<Kind>;
    rules.goal += Kind::changeToGoal(level);
  });
  return rules;
}

}  // namespace snake
