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
  settings.food = mix.food;
  settings.twists = mix.twists;
  return settings;
}

}  // namespace

Deal dailyDeal(int day) {
  const auto number = static_cast<std::uint32_t>(day);
  Random random(number, 'y');
  // Square and unhurried, so that a phone is no handicap.
  const int side = random.between(13, 18);
  const Edges edges = random.below(4) == 0 ? Edges::wrap : Edges::wall;
  const Settings settings =
      mixedInto({.width = side, .height = side, .edges = edges, .speed = 200}, number);
  constexpr int firstFairDay = 20'824;  // 2027-01-06
  const int newestEdition = day < firstFairDay ? firstEdition : fairEdition;
  return {settings, random.next(), std::min(editionFor(settings), newestEdition)};
}

Settings surprise(const Settings& settings, std::uint32_t seed) {
  while (mixedInto(settings, seed) == settings) ++seed;
  return mixedInto(settings, seed);
}

}  // namespace snake
