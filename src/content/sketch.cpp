#include "content/sketch.h"

#include <algorithm>
#include <utility>

#include "content/piece_letters.h"

namespace snake {
namespace {

using enum LevelError::Cause;

const PieceLetter* pieceFor(char wanted) {
  const auto found = std::ranges::find(pieceLetters, wanted, &PieceLetter::letter);
  return found != pieceLetters.end() ? &*found : nullptr;
}

// Rubs out the body as it goes, so that no cell is counted for two snakes.
Pose takeSnake(Sketch& sketch, Point head, Direction heading) {
  Pose pose{head, heading};
  const auto behind = [&](Point cell) { return sketch.grid.next(cell, opposite(heading)); };
  for (Point cell = behind(head); sketch.at(cell) == letter::body; cell = behind(cell)) {
    sketch.put(cell, letter::floor);
    ++pose.length;
  }
  return pose;
}

std::vector<Pose> takeSnakes(Sketch& sketch) {
  std::vector<Pose> snakes{{{}, Direction::right, 0}};
  if (const auto head = sketch.find(letter::heads))
    snakes[0] = takeSnake(sketch, *head, allDirections[letter::heads.find(sketch.at(*head))]);
  if (const auto head = sketch.find({&letter::twin, 1}))
    snakes.push_back(takeSnake(sketch, *head, reflected(snakes[0].heading)));
  return snakes;
}

std::optional<Flaw> excessIn(const Sketch& sketch) {
  int heads = 0;
  int twins = 0;
  int burrows = 0;
  int pieces = 0;
  int food = 0;
  for (int index = 0; index < sketch.grid.cellCount(); ++index) {
    const char each = sketch.letters[static_cast<std::size_t>(index)];
    if (each == letter::floor || each == letter::wall) continue;
    const Point cell = sketch.grid.cellAt(index);
    if (letter::heads.contains(each) && ++heads > 1) return Flaw{secondHead, cell};
    if (each == letter::twin && ++twins > 1) return Flaw{secondHead, cell};
    if (each == letter::burrow && ++burrows > 1) return Flaw{secondBurrow, cell};
    if (each == letter::food && ++food > mostLevelFood) return Flaw{tooMuchFood, cell};
    if (pieceFor(each) != nullptr && ++pieces > mostPieces) return Flaw{tooManyPieces, cell};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Point> Sketch::find(std::string_view wanted) const {
  // Nearly every cell is floor, and a moving brush has the whole board searched in each frame.
  const auto found = std::ranges::find_if(
      letters, [&](char each) { return each != letter::floor && wanted.contains(each); });
  if (found == letters.end()) return std::nullopt;
  return grid.cellAt(static_cast<int>(found - letters.begin()));
}

std::optional<Flaw> flawIn(const Sketch& sketch) {
  if (const auto excess = excessIn(sketch)) return excess;
  Sketch rest = sketch;
  const bool hasHead = takeSnakes(rest).front().length > 0;
  if (const auto cell = hasHead ? rest.find({&letter::body, 1}) : sketch.find(letter::things))
    return Flaw{hasHead ? strayBody : noHead, *cell};
  return std::nullopt;
}

std::vector<Pose> snakesIn(const Sketch& sketch) {
  Sketch scrap = sketch;
  return takeSnakes(scrap);
}

Level levelIn(const Sketch& sketch) {
  Level level{.grid = sketch.grid, .snakes = snakesIn(sketch)};
  if (level.snakes.size() == 1 && level.snakes[0].length == 0) level.snakes.clear();
  for (int index = 0; index < sketch.grid.cellCount(); ++index) {
    const char each = sketch.letters[static_cast<std::size_t>(index)];
    if (each == letter::floor) continue;
    const Point cell = sketch.grid.cellAt(index);
    if (each == letter::wall) {
      level.walls.push_back(cell);
    } else if (each == letter::food) {
      level.food.push_back(cell);
    } else if (each == letter::burrow) {
      level.burrow = cell;
    } else if (const PieceLetter* piece = pieceFor(each)) {
      level.pieces.push_back({piece->kind, cell, piece->mark, piece->facing});
      if (piece->liesOnFood) level.food.push_back(cell);
    }
  }
  return level;
}

Sketch sketchOf(const Level& level) {
  Sketch sketch{level.grid};
  for (const Point cell : level.walls) sketch.put(cell, letter::wall);
  for (const Point cell : level.food) sketch.put(cell, letter::food);
  if (level.burrow) sketch.put(*level.burrow, letter::burrow);
  for (const Piece& piece : level.pieces) {
    for (const PieceLetter& each : pieceLetters) {
      if (piece == Piece{each.kind, piece.cell, each.mark, each.facing})
        sketch.put(piece.cell, each.letter);
    }
  }
  for (std::size_t seat = 0; seat < level.snakes.size(); ++seat)
    drawSnake(sketch, level.snakes[seat], seat);
  return sketch;
}

void drawSnake(Sketch& sketch, const Pose& pose, std::size_t seat) {
  const char head = seat == 0 ? letter::heads[std::to_underlying(pose.heading)] : letter::twin;
  for (int behind = 0; behind < pose.length; ++behind) {
    sketch.put(sketch.grid.shifted(pose.head, offsetOf(pose.heading) * -behind),
               behind == 0 ? head : letter::body);
  }
}

}  // namespace snake
