// A board as the letters of level text, one to a cell. It may be half drawn, and not yet a level.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/level.h"
#include "content/level_error.h"

namespace snake {

namespace letter {
inline constexpr char floor = '.';
inline constexpr char wall = '#';
inline constexpr char food = '*';
inline constexpr char burrow = '@';
inline constexpr char body = 'o';
inline constexpr char twin = 'm';
inline constexpr std::string_view ground = ".#";
// By direction.
inline constexpr std::string_view heads = "^>v<";
inline constexpr std::string_view arrows = "URDL";
inline constexpr std::string_view shells = "urdl";
// Codes store a letter by its place here, so new ones go at the end.
inline constexpr std::string_view all = ".#*o^>v<@mabcABCURDLurdl$_Xxtg";
inline constexpr std::string_view things = all.substr(ground.size());
}  // namespace letter

struct Sketch {
  Grid grid;
  std::string letters = std::string(static_cast<std::size_t>(grid.cellCount()), letter::floor);

  bool operator==(const Sketch&) const = default;

  // Beyond a walled edge, all is wall.
  char at(Point cell) const { return grid.contains(cell) ? letters[placeOf(cell)] : letter::wall; }
  void put(Point cell, char letter) { letters[placeOf(cell)] = letter; }
  // The first cell that holds any of the letters, which must not include floor.
  std::optional<Point> find(std::string_view wanted) const;
  bool isMaze() const { return !find(letter::things); }

 private:
  std::size_t placeOf(Point cell) const { return static_cast<std::size_t>(grid.indexOf(cell)); }
};

struct Flaw {
  LevelError::Cause cause;
  Point cell;
};

// The first thing that keeps it from being a level or a maze.
std::optional<Flaw> flawIn(const Sketch& sketch);

// The player's snake, and then any twin. One that is missing has a length of zero.
std::vector<Pose> snakesIn(const Sketch& sketch);

// Whatever is drawn, flawed or not. A maze has no snakes.
Level levelIn(const Sketch& sketch);
Sketch sketchOf(const Level& level);

// The twin has the second seat.
void drawSnake(Sketch& sketch, const Pose& pose, std::size_t seat);

}  // namespace snake
