// Everything that a player can choose about a free game, with the limits on each value.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

#include "board/contender.h"
#include "board/grid.h"
#include "content/drawing.h"
#include "rules/rules.h"
#include "rules/twists/conflicts.h"

namespace snake {

enum class Edges : std::uint8_t { wall, wrap };
inline constexpr std::array<std::string_view, 2> edgeNames{"wall", "wrap"};

// Where the snake begins, and how long; see start.h.
enum class Start : std::uint8_t { centre, random, corner, anywhere, bottom, single };
inline constexpr std::array<std::string_view, 6> startNames{"centre",   "random", "corner",
                                                            "anywhere", "bottom", "single"};

enum class Maze : std::uint8_t { none, box, tunnel, mill, rails, rooms };
inline constexpr std::array<std::string_view, 6> mazeNames{"none", "box",   "tunnel",
                                                           "mill", "rails", "rooms"};

struct Range {
  int lowest;
  int highest;

  constexpr bool contains(int value) const { return value >= lowest && value <= highest; }
};

inline constexpr Range sideRange{6, 100};
inline constexpr Range intervalRangeMs{20, 2000};
inline constexpr Range pointsRange{1, 100};
inline constexpr std::array foodCounts{1, 3, 5};
inline constexpr int smallestMazeSide = 10;
inline constexpr int freePlay = 0;

inline constexpr int versusRoundsToWin = 3;
inline constexpr Seat fewestSeats = 2;

// By seat: two to four, and then none. With none at all, the game is not Versus.
using Contenders = std::array<Contender, mostSeats>;

struct Settings {
  int width = 15;
  int height = 15;
  Edges edges = Edges::wall;
  Start start = Start::centre;
  int speed = 150;
  int points = 1;
  int food = 1;
  Maze maze = Maze::none;
  TwistSet twists = 0;
  int goal = fillTheBoard;
  int level = freePlay;  // or a Journey level's number, which decides all of these but the speed
  Drawing drawing{};     // a player's own level, which does the same; or their maze
  Contenders snakes{};

  auto operator<=>(const Settings&) const = default;

  bool isLevel() const { return level != freePlay || drawing.isLevel(); }
  constexpr Grid grid() const { return {width, height, edges == Edges::wrap}; }
  constexpr bool isVersus() const { return snakes[0] != Contender::none; }
  // The number of players in Versus, and otherwise zero.
  constexpr Seat seats() const {
    return static_cast<Seat>(std::ranges::find(snakes, Contender::none) - snakes.begin());
  }
  constexpr int people() const {
    return static_cast<int>(std::ranges::count(snakes, Contender::you));
  }
  // The first person's, or else the first of all.
  constexpr Seat ownSeat() const {
    return static_cast<Seat>(std::ranges::find(snakes, Contender::you) - snakes.begin()) %
           mostSeats;
  }
  constexpr bool hasMirror() const { return (twists & twistBit<Mirror>) != 0; }
  // As much of the board as the player's snake can reach.
  constexpr Grid ownGrid() const { return hasMirror() ? Grid{width / 2, height} : grid(); }
  constexpr bool hasRoomForMaze() const {
    return ownGrid().width >= smallestMazeSide && height >= smallestMazeSide;
  }
};

// Versus has starts of its own, and ignores `start`.
Settings versusDefaults();

constexpr bool isValidSpeed(int speed) {
  return speed == accelerating || speed == stepByStep || intervalRangeMs.contains(speed);
}

Settings onGrid(Settings settings, const Grid& grid);
Settings settingsOfLevel(const Level& level, int speed);
// On a level, only the speed is kept. A maze replaces the board, and may not suit the rest.
Settings withDrawing(Settings settings, const Drawing& drawing);

// The most snakes that Versus can start among these walls, up to the number of seats.
Seat seatsWithRoom(const Settings& settings);

// The most food that the snake has room to eat.
int largestGoal(const Settings& settings);

// What had to go because the board has too little room for it, or it makes no sense.
struct Dropped {
  bool maze = false;
  bool drawing = false;
  bool goal = false;               // Versus has none
  bool speed = false;              // Versus is not played step by step
  bool seats = false;              // the last ones, for want of room; or the only one
  std::vector<Conflict> twists{};  // of each pair, the `other` went
};

// Makes settings that are each allowed suit each other.
Dropped fitSettings(Settings& settings);

// Whether a game can be dealt from settings that came from outside.
bool isPlayable(const Settings& settings);

}  // namespace snake
