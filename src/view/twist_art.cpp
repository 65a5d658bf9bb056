#include "view/twist_art.h"

#include <tuple>

#include "view/spine.h"

namespace snake {
namespace {

// A twist overloads either or both.
void drawUnder(const Scene& /*scene*/, const Twist& /*twist*/) {}
void drawOver(const Scene& /*scene*/, const Twist& /*twist*/) {}

// A star, in a ring of beads that go out as its time runs down.
void drawUnder(const Scene& scene, const Bonus& bonus) {
  if (!bonus.isOut()) return;
  const Vec centre = scene.layout.centreOf(bonus.cell());
  const Colour gold = scene.palette.prize;
  const int points = scene.pen.isBlocky() ? 4 : 5;
  scene.pen.glow(centre, 1.1F, gold.faded(0.4F));
  for (int point = 0; point < points; ++point) {
    const Vec tip = centre + Vec::atTurns(ratio(point, points)) * 0.38F;
    scene.pen.stroke({tip, 0.06F, gold}, {centre, 0.2F, gold});
  }
  constexpr int beads = 16;
  const float timeLeft = ratio(bonus.stepsLeft(), Bonus::lifetimeSteps(scene.board().grid()));
  const float beadRadius = std::max(0.065F, scene.pen.pixel());
  for (int bead = 0; ratio(bead, beads) < timeLeft; ++bead) {
    scene.pen.disc(centre + Vec::atTurns(ratio(bead, beads)) * (0.55F + 2 * beadRadius), beadRadius,
                   gold);
  }
}

// The newest brick is ringed for a few steps.
void drawUnder(const Scene& scene, const Bricks& bricks) {
  constexpr float ringedSteps = 6;
  const float age =
      (static_cast<float>(scene.game.steps() - bricks.laidAtStep()) + scene.slide) / ringedSteps;
  if (bricks.laidAtStep() == 0 || age >= 1) return;
  scene.pen.ring(scene.layout.centreOf(scene.board().walls().back()), mix(0.9F, 1.3F, age),
                 scene.palette.wall.faded(1 - age));
}

// A pair shares a colour, and a number of studs.
void drawUnder(const Scene& scene, const Portals& /*portals*/) {
  for (const Food& food : scene.board().food()) {
    if (food.pair == Food::unpaired) continue;
    const Vec centre = scene.positionOf(food);
    const Colour colour = scene.palette.pairs[static_cast<std::size_t>(food.pair)];
    scene.pen.glow(centre, 0.85F, colour.faded(0.5F));
    scene.pen.ring(centre, 0.48F, colour);
    for (int stud = 0; stud <= food.pair; ++stud) {
      scene.pen.disc(centre + Vec::atTurns(ratio(stud, food.pair + 1)) * 0.52F, 0.13F, colour);
    }
  }
}

// Wings, and a dot on the side that it will hop to.
void drawUnder(const Scene& scene, const Drift& /*drift*/) {
  const Colour colour = scene.palette.mark.faded(0.4F);
  const float lift = Drift::hopsOnStep(scene.game.steps()) ? 0.2F * hump(scene.slide) : 0;
  for (const Food& food : scene.board().food()) {
    const Vec centre = scene.positionOf(food);
    for (const float side : {-1.F, 1.F}) {
      scene.pen.oval(centre + Vec{side * 0.46F, lift - 0.14F}, {side * 0.22F, lift - 0.13F}, 0.12F,
                     colour);
    }
    if (food.velocity != Point{})
      scene.pen.disc(centre + scene.layout.along(food.velocity) * 0.62F, 0.06F, colour);
  }
}

// A sleeping face on the tail, and a ring that closes on it when it wakes.
void drawOver(const Scene& scene, const Flip& /*flip*/) {
  const Spine spine(scene);
  if (scene.last().restMs > 0)
    scene.pen.ring(scene.headPosition(), mix(1.5F, 0.8F, scene.slide),
                   scene.palette.mark.faded(0.5F));
  if (scene.board().snake().length() < 2) return;
  const Vec tail = spine.positionAt(spine.back());
  const Vec across =
      scene.layout.along(spine.segment(scene.board().snake().length() - 1).front).toTheRight();
  scene.pen.disc(tail, 0.33F, scene.palette.tail);
  for (const float side : {-1.F, 1.F}) {
    scene.pen.line(tail + across * (side * 0.09F), tail + across * (side * 0.21F), 0.04F,
                   scene.palette.eye);
  }
}

void drawOver(const Scene& scene, const Fog& fog) {
  if (scene.phase == Phase::over) return;
  const Grid& grid = scene.board().grid();
  const Vec size = scene.layout.size();
  const Vec head = scene.headPosition();
  const Box field{{0, 0}, size};
  const float radius = static_cast<float>(fog.radius(grid)) + 1;
  if (grid.wraps) {
    // The light comes through the edges: each copy of the head lights the part nearest to it.
    for (int copy = 0; copy < 9; ++copy) {
      const Vec centre = head + Vec::of({(copy % 3 - 1) * scene.layout.columns,
                                         (copy / 3 - 1) * scene.layout.rows});
      const Box nearest = Box{centre - size * 0.5F, centre + size * 0.5F}.clippedTo(field);
      scene.pen.fillAroundHole(centre, radius, nearest, scene.palette.fog);
    }
  } else {
    scene.pen.fillAroundHole(head, radius, field, scene.palette.fog);
  }

  const Point headCell = scene.board().snake().head();
  for (const Food& food : scene.board().food()) {
    if (fog.lights(scene.board(), food.cell)) continue;
    const Vec slid = head - scene.layout.centreOf(headCell);
    const Vec bearing = (scene.layout.along(grid.offsetBetween(headCell, food.cell)) - slid).unit();
    Vec hint = head + bearing * (radius - 1.3F);
    if (grid.wraps)
      hint = {hint.x - size.x * std::floor(hint.x / size.x),
              hint.y - size.y * std::floor(hint.y / size.y)};
    scene.pen.glow(hint, 0.9F, scene.palette.food.faded(0.6F));
    scene.pen.stroke({hint - bearing * 0.15F, 0.16F, scene.palette.food},
                     {hint + bearing * 0.25F, 0.05F, scene.palette.food});
  }
}

// A bubble round the head, and a dot in each open direction while the snake waits.
void drawOver(const Scene& scene, const Zen& /*zen*/) {
  const Board& board = scene.board();
  scene.pen.ring(scene.headPosition(), 0.7F, scene.palette.pairs[3].faded(0.35F));
  if (scene.last().headMoved || scene.game.steps() == 0 || scene.phase == Phase::over) return;
  for (const int quarters : {-1, 0, 1}) {
    const Point cell =
        board.grid().next(board.snake().head(), turned(scene.game.heading(), quarters));
    if (board.isSafe(cell)) scene.pen.disc(scene.layout.centreOf(cell), 0.16F, scene.palette.prize);
  }
}

template <class Draw>
void forEachTwist(const Game& game, Draw draw) {
  std::apply(
      [&]<class... Kind>(const Kind&...) {
        ((game.twist<Kind>() != nullptr ? draw(*game.twist<Kind>()) : void()), ...);
      },
      TwistCatalogue{});
}

}  // namespace

void drawTwistsUnderFood(const Scene& scene) {
  forEachTwist(scene.game, [&](const auto& twist) { drawUnder(scene, twist); });
}

void drawTwistsOverSnake(const Scene& scene) {
  forEachTwist(scene.game, [&](const auto& twist) { drawOver(scene, twist); });
}

}  // namespace snake
