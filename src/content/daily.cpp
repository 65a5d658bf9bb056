#include "content/daily.h"

#include <algorithm>
#include <array>

#include "rules/random.h"
#include "rules/twists/catalogue.h"

namespace snake {
namespace {

struct Mix {
  Maze maze;
  int food;
  TwistSet twists;
};

// At most two things to think about at once. Neighbours differ, since days take them in turn.
constexpr std::array<Mix, 17> mixes{{
    {Maze::none, 1, twistBit<Portals>},
    {Maze::box, 1, twistBit<Bonus>},
    {Maze::none, 3, twistBit<Drift>},
    {Maze::none, 1, twistBit<Bricks> | twistBit<Bonus>},
    {Maze::mill, 3, 0},
    {Maze::none, 1, twistBit<Flip>},
    {Maze::none, 3, twistBit<Fog>},
    {Maze::rooms, 1, twistBit<Portals>},
    {Maze::none, 5, twistBit<Bricks>},
    {Maze::tunnel, 1, twistBit<Drift>},
    {Maze::none, 3, twistBit<Portals> | twistBit<Bonus>},
    {Maze::rails, 3, twistBit<Bonus>},
    {Maze::none, 3, twistBit<Flip> | twistBit<Bonus>},
    {Maze::none, 1, twistBit<Fog> | twistBit<Bonus>},
    {Maze::rooms, 5, 0},
    {Maze::none, 3, twistBit<Drift> | twistBit<Bricks>},
    {Maze::tunnel, 1, twistBit<Flip>},
}};

Settings mixedInto(Settings settings, std::uint32_t number) {
  const Mix& mix = mixes[number % mixes.size()];
  settings.maze = settings.hasRoomForMaze() ? mix.maze : Maze::none;
  settings.drawing = {};
  settings.food = mix.food;
  settings.twists = mix.twists;
  return settings;
}

Deal asVersion1DealtIt(int day) {
  const auto number = static_cast<std::uint32_t>(day);
  Random random(number, 'y');
  // Square and unhurried, so that a phone is no handicap.
  const int side = random.between(13, 18);
  const Edges edges = random.below(4) == 0 ? Edges::wrap : Edges::wall;
  return {mixedInto({.width = side, .height = side, .edges = edges, .speed = 200}, number),
          random.next(), firstEdition};
}

}  // namespace

Deal dailyDeal(int day) {
  constexpr int firstFairDay = 20'824;  // 2027-01-06
  Deal deal = asVersion1DealtIt(day);
  deal.settings.goal = dailyGoal;
  if (day >= firstFairDay) deal.edition = std::min(editionFor(deal.settings), fairEdition);
  return deal;
}

bool isDaily(const Deal& deal, int day) {
  const Deal old = asVersion1DealtIt(day);
  return deal.seed == old.seed && (deal == old || deal == dailyDeal(day));
}

int dailyDayOf(const Deal& deal, int day) {
  if (isDaily(deal, day)) return day;
  return isDaily(deal, day - 1) ? day - 1 : 0;
}

int dailyNumber(int day) {
  constexpr int firstDay = 20'820;  // 2027-01-02
  return std::max(1, day - firstDay + 1);
}

Settings surprise(const Settings& settings, std::uint32_t seed) {
  while (mixedInto(settings, seed) == settings) ++seed;
  return mixedInto(settings, seed);
}

}  // namespace snake
