#include "app/edit/snake_placing.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace snake {
namespace {

constexpr int usualLength = 3;
constexpr std::size_t twinSeat = 1;

// Takes them off the sketch.
std::vector<Pose> liftSnakes(Sketch& sketch) {
  std::vector<Pose> snakes = snakesIn(sketch);
  const auto isSnake = [](char each) {
    return each == letter::body || each == letter::twin || letter::heads.contains(each);
  };
  std::ranges::replace_if(sketch.letters, isSnake, letter::floor);
  return snakes;
}

// With as much of its body as there is bare floor for.
Pose fitted(const Sketch& sketch, Pose pose) {
  const int wanted = std::exchange(pose.length, 1);
  for (Point cell = pose.head; pose.length < wanted; ++pose.length) {
    cell = sketch.grid.next(cell, opposite(pose.heading));
    if (cell == pose.head || sketch.at(cell) != letter::floor) break;
  }
  return pose;
}

// The least turn, clockwise, that leaves it whole and with a way ahead; or as near as can be.
Pose bestTurned(const Sketch& sketch, Pose pose, int leastQuarters) {
  const auto meritOf = [&](const Pose& each) {
    const bool isOpen = sketch.at(sketch.grid.next(each.head, each.heading)) != letter::wall;
    return 2 * each.length + (isOpen ? 1 : 0);
  };
  Pose best{pose.head, pose.heading, 0};
  for (int quarters = leastQuarters; quarters < 4; ++quarters) {
    const Pose tried = fitted(sketch, {pose.head, turned(pose.heading, quarters), pose.length});
    if (meritOf(tried) > meritOf(best)) best = tried;
  }
  return best;
}

Pose dragged(Point tail, Point to) {
  const Point offset = to - tail;
  const bool isLevel = std::abs(offset.x) >= std::abs(offset.y);
  const int reach = isLevel ? offset.x : offset.y;
  const Direction heading = turned(isLevel ? Direction::right : Direction::down, reach < 0 ? 2 : 0);
  return {tail + offsetOf(heading) * std::abs(reach), heading, std::abs(reach) + 1};
}

void drawTwin(Sketch& sketch, Point head, Direction playersHeading, int length) {
  drawSnake(sketch, fitted(sketch, {head, reflected(playersHeading), length}), twinSeat);
}

}  // namespace

void placeSnake(Sketch& sketch, Point from, Point to) {
  const std::vector<Pose> old = liftSnakes(sketch);
  const bool isThere = old[0].length > 0;
  const Pose tapped{to, old[0].heading, isThere ? old[0].length : usualLength};
  const Pose pose = from != to ? dragged(from, to)
                               : bestTurned(sketch, tapped, isThere && old[0].head == to ? 1 : 0);
  drawSnake(sketch, pose, 0);
  if (old.size() > twinSeat && sketch.at(old[twinSeat].head) == letter::floor)
    drawTwin(sketch, old[twinSeat].head, pose.heading, old[twinSeat].length);
}

void placeTwin(Sketch& sketch, Point head) {
  const Pose player = liftSnakes(sketch)[0];
  drawSnake(sketch, player, 0);
  drawTwin(sketch, head, player.heading, player.length > 0 ? player.length : usualLength);
  rubOutStrayBody(sketch);
}

void rubOutStrayBody(Sketch& sketch) {
  const std::vector<Pose> snakes = snakesIn(sketch);
  std::ranges::replace(sketch.letters, letter::body, letter::floor);
  for (std::size_t seat = 0; seat < snakes.size(); ++seat) drawSnake(sketch, snakes[seat], seat);
}

}  // namespace snake
