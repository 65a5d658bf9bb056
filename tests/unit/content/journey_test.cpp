// The Journey's levels, judged by their stored solutions. tests/cli/journey.test.js solves them.
#include <set>
#include <sstream>

#include "replay/replay.h"
#include "replay/stars.h"
#include "solver/solver.h"
#include "support/critic.h"
#include "support/data_files.h"
#include "support/games.h"
#include "support/levels.h"

namespace snake::test {
namespace {

const Release& releaseOf(const JourneyLevel& level) {
  static const std::vector<Release> releases = journeyReleases();
  REQUIRE(releases.size() == journeyLevels().size());
  return releases[static_cast<std::size_t>(level.number - 1)];
}

// Of all that decides a run's stars, so not of the names.
std::string fingerprintOf(const JourneyLevel& named) {
  const auto& [grid, walls, snakes, food, pieces, burrow] = named.level;
  std::ostringstream text;
  const auto add = [&](std::string_view what, Point cell, int detail = 0) {
    text << what << ' ' << cell.x << ' ' << cell.y << ' ' << detail << '\n';
  };
  add(grid.wraps ? "wrap" : "wall", {grid.width, grid.height}, named.movesAllowed());
  for (const Point cell : walls) add("wall", cell);
  for (const Point cell : food) add("food", cell);
  for (const auto& [head, heading, length] : snakes)
    add(directionNames[std::to_underlying(heading)], head, length);
  for (const Piece& piece : pieces)
    add(piece.kind->name, piece.cell, 4 * piece.mark + std::to_underlying(piece.facing));
  if (burrow) add("burrow", *burrow);
  return checksumOf(text.str());
}

// By way of a run's code, as stars are kept.
Stars starsFor(const JourneyLevel& level, std::string_view moves, int speed) {
  Replay replay(decodeRun(encodeRun(playedLevel(level, speed, moves).run)).value());
  REQUIRE(replay.check() == Replay::Check::legal);
  return starsOf(figuresOf(replay.run(), replay.game()));
}

TEST_CASE("a released level never changes, so that runs of it keep their stars") {
  for (const JourneyLevel& level : journeyLevels()) {
    CAPTURE(level.name);
    CHECK(fingerprintOf(level) == releaseOf(level).fingerprint);
  }
}

TEST_CASE("every star of every level is earned by a stored solution") {
  for (const JourneyLevel& level : journeyLevels()) {
    CAPTURE(level.name);
    const auto& [fingerprint, parMoves, goldenMoves] = releaseOf(level);
    CHECK(std::ssize(parMoves) == level.par);
    for (const int speed : {stepByStep, 150}) {
      CHECK(starsFor(level, parMoves, speed).nearPar);
      CHECK(starsFor(level, goldenMoves, speed).golden);
    }
    // After the first level, the golden food is out of the way.
    if (level.number > 1) CHECK(std::ssize(goldenMoves) > level.par);
  }
}

TEST_CASE("every level has its names, fits a phone, and leaves time to react") {
  std::set<std::string> names{""};
  for (const JourneyLevel& level : journeyLevels()) {
    CAPTURE(level.name);
    CHECK(names.insert(level.name).second);
    CHECK(names.insert(level.chineseName).second);
    CHECK(std::max(level.level.grid.width, level.level.grid.height) <= 15);
    CHECK(level.level.count(Golden::gold) == 1);
    CHECK(isPlayable(level.settingsAt(stepByStep)));
    const Game start = gameOn(level.level);
    CHECK_FALSE(playedOn(start, Moves(3, start.heading())).isOver());
  }
  CHECK(journeyLevel(0) == nullptr);
  CHECK(journeyLevel(36) == &journeyLevels().back());
}

TEST_CASE("pieces are taught one at a time, and a world's last level brings back others") {
  const auto piecesIn = [](const JourneyLevel& level) {
    return rulesFor(level.level).twists & ~twistBit<Golden>;
  };
  TwistSet earlier = 0;
  for (std::size_t world = 0; world < journeyWorlds.size(); ++world) {
    CAPTURE(world);
    const auto levels = journeyLevels().subspan(6 * world, 6);
    TwistSet known = earlier;
    for (const JourneyLevel& level : levels) {
      CHECK(level.world == world);
      const TwistSet pieces = piecesIn(level);
      if ((pieces & ~known) != 0) CHECK(std::has_single_bit(pieces));
      known |= pieces;
    }
    CHECK(((piecesIn(levels.front()) & ~earlier) != 0) == (world > 0));
    if (world > 0) CHECK((piecesIn(levels.back()) & earlier) != 0);
    earlier = known;
  }
  CHECK(std::popcount(earlier) == 7);
}

TEST_CASE("heading for the nearest food earns every star on the first two levels only") {
  for (const JourneyLevel& level : journeyLevels()) {
    CAPTURE(level.name);
    Stars stars;
    for (const bool wantsGolden : {false, true}) {
      const Run run{{level.settingsAt(stepByStep)}};
      stars = stars | starsOf(figuresOf(run, playedGreedily(gameOf(run.deal), wantsGolden)));
    }
    CHECK((stars.count() == 3) == (level.number <= 2));
  }
}

TEST_CASE("difficulty rises through each world, and from each world to the next") {
  int previousTotal = 0;
  for (std::size_t world = 0; world < journeyWorlds.size(); ++world) {
    CAPTURE(world);
    std::array<int, 2> halves{};
    int first = 0;
    int last = 0;
    for (std::size_t place = 0; place < 6; ++place) {
      const JourneyLevel& level = journeyLevels()[6 * world + place];
      last = difficultyOf(gameOn(level.level), movesFrom(releaseOf(level).parMoves));
      if (place == 0) first = last;
      halves.at(place / 3) += last;
    }
    CHECK(first < last);
    CHECK(halves[0] < halves[1]);
    CHECK(std::exchange(previousTotal, halves[0] + halves[1]) < halves[0] + halves[1]);
  }
}

TEST_CASE("a hint finishes each level from half way") {
  for (const JourneyLevel& level : journeyLevels()) {
    CAPTURE(level.name);
    const std::string& moves = releaseOf(level).parMoves;
    const Game game = playedOn(gameOn(level.level), movesFrom(moves.substr(0, moves.size() / 2)));
    CHECK(playedOn(game, solve(game, {.wantsLeast = false}).moves).end() == End::won);
  }
}

}  // namespace
}  // namespace snake::test
