#include "rules/game.h"

#include <algorithm>
#include <utility>

#include "rules/closing.h"
#include "rules/first_food.h"
#include "rules/twists/fair_places.h"

namespace snake {
namespace {

Outlook outlookOf(TwistSet twists) {
  if ((twists & twistBit<Mirror>) != 0) return Outlook::mirrored;
  return twists == 0 ? Outlook::plain : Outlook::twisted;
}

World worldOf(const Level& level, const Rules& rules, std::uint32_t seed) {
  return {.rules = rules,
          .seed = seed,
          .board = Board(level, outlookOf(rules.twists)),
          .foodServed = static_cast<int>(level.food.size())};
}

}  // namespace

Game::Game(const Level& level, const Rules& rules, std::uint32_t seed)
    : world_(worldOf(level, rules, seed)), intervalMs_(stepIntervalMs(rules.speed, 0)) {
  if (rules.roundsToWin > 0)
    world_.board =
        Board(match_.emplace(level, seed, rules.roundsToWin).roundLevel(), board().outlook());
  setOut();
}

void Game::setOut() {
  if (match_ && rules().deals()) serveFirstFood(world_);
  serveFood();
  if (!rules().deals()) return;
  dealPieces();
  tellTwists([this](auto& twist) { twist.setOut(world_); });
}

void Game::beginNextRound() {
  assert(match_);
  Match& match = *match_;
  stopwatch_.elapsedMs += msUntilNextStep();
  const int stepsMade = steps() + 1;
  match.beginNextRound();
  world_ = worldOf(match.roundLevel(), rules(), match.roundSeed());
  world_.steps = stepsMade;
  world_.restMs = Match::restBeforeRoundMs;
  twists_ = {};
  foodAnnounced_ = 0;
  setSpeed(rules().speed);
  setOut();
}

void Game::step(std::span<const Direction> directions) {
  if (!match_) {
    step(directions[0]);
  } else if (!match_->isRoundOver()) {
    play(directions);
  } else if (!isOver_) {
    beginNextRound();
  }
}

void Game::step(Direction direction) {
  if (board().seats() == 1) {
    play(std::span<const Direction, 1>(&direction, 1));
  } else {
    assert(twist<Mirror>() != nullptr);
    const std::array both{direction, reflected(wayFor(0, direction))};
    play(std::span(both));
  }
}

bool Game::isFatal(Direction direction) const {
  Game trial = *this;
  trial.step(direction);
  return trial.hasCrashed();
}

template <std::size_t extent>
void Game::play(std::span<const Direction, extent> directions) {
  assert(directions.size() == board().seats());
  if (isOver_) return;
  constexpr bool isSolo = extent != std::dynamic_extent;
  const auto forEachAlive = [&](auto act) {
    for (Seat seat = 0; seat < directions.size(); ++seat) {
      if (isSolo || end(seat) == End::none) act(seat);
    }
  };
  stopwatch_.elapsedMs += msUntilNextStep();
  ++world_.steps;
  world_.restMs = 0;
  world_.events.clear();
  for (Seat seat = 0; seat < directions.size(); ++seat) world_.seats[seat].last = {};

  std::array<Point, std::min(extent, mostSeats)> targets{};
  forEachAlive([&](Seat seat) { targets[seat] = choose(seat, directions[seat]); });

  Crashes crashes{};
  bool isAnyBlocked = false;
  forEachAlive([&](Seat seat) {
    crashes[seat] = obstacleFor(world_, seat, targets[seat]);
    if (extent != 1 && crashes[seat] == End::none) crashes[seat] = clashFor(world_, seat, targets);
    isAnyBlocked |= crashes[seat] != End::none;
  });
  if (isSolo && isAnyBlocked && !survivesAlone(crashes)) return;

  // Every tail and every loser leaves before any head arrives.
  if (!isSolo && isAnyBlocked) removeTheDead(crashes, targets);
  forEachAlive([&](Seat seat) {
    if (crashes[seat] == End::none) leaveTail(seat, targets[seat]);
  });
  forEachAlive([&](Seat seat) {
    if (crashes[seat] == End::none) enter(seat, targets[seat]);
  });
  forEachAlive([&](Seat seat) {
    if (progress(seat).last.ate) eat(seat);
  });
  if (!isSolo) {
    finishVersusStep();
    return;
  }
  if (world_.someoneAte()) serveFood();

  if (rules().twists != 0) finishTwistedStep();
  judgeGoal(extent == 1 ? board().isFull() : Mirror::hasFilledHalf(world_));
}

inline Direction Game::wayFor(Seat seat, Direction wanted) const {
  if (wanted == opposite(heading(seat))) wanted = heading(seat);
  return board().pieces().empty() ? wanted : board().wayOut(board().snake(seat).head(), wanted);
}

inline Point Game::choose(Seat seat, Direction wanted) {
  const Direction direction = wayFor(seat, wanted);
  world_.seats[seat].last.tried = direction;
  return board().grid().next(board().snake(seat).head(), direction);
}

// Every snake is the player's own, and the crash of any ends the game.
bool Game::survivesAlone(Crashes crashes) {
  for (Seat seat = 0; seat < board().seats(); ++seat) {
    const End crash = crashes[seat];
    if (crash == End::none) continue;
    world_.seats[seat].last.blocked = true;
    bool spared = false;
    tellTwists([&](auto& twist) { spared = spared || twist.sparesCrash(world_, seat); });
    if (spared) continue;
    world_.seats[0].end = world_.seats[seat].end = crash == End::rival ? End::self : crash;
    isOver_ = true;
  }
  return !isOver_;
}

[[gnu::always_inline]] inline void Game::leaveTail(Seat seat, Point target) {
  Move& move = world_.seats[seat].last;
  move.ate = board().at(target) == Tile::food;
  if (move.ate) return;
  // A lone head is also the tail, and is seen to leave the way that it faces.
  if (board().snake(seat).length() == 1) world_.board.face(move.tried, seat);
  world_.shedTail(seat);
}

[[gnu::always_inline]] inline void Game::enter(Seat seat, Point target) {
  Progress& own = world_.seats[seat];
  if (own.last.ate) own.meal = world_.board.takeFood(target);
  world_.board.pushHead(target, own.last.tried, seat);
  own.last.headMoved = true;
  if (rules().twists != 0 && board().hasPiece(target)) meetPiece(seat);
}

void Game::meetPiece(Seat seat) {
  world_.seats[seat].last.metPiece = true;
  tellTwists([&](auto& twist) { twist.onPiece(world_, seat); });
}

void Game::eat(Seat seat) {
  world_.score(seat, 1);
  world_.latestMealStep = steps();
  stopwatch_.noteFood(++world_.foodEaten);
  intervalMs_ = stepIntervalMs(rules().speed, world_.foodEaten);
  tellTwists([&](auto& twist) { twist.onEating(world_, seat); });
}

void Game::serveFood() {
  bool served = false;
  tellTwists([&](auto& twist) { served = served || twist.servesFood(world_); });
  if (served) return;
  while (world_.isFoodDue()) world_.serveFood();
}

void Game::finishTwistedStep() {
  tellTwists([this](auto& twist) { twist.afterStep(world_); });
  serveFood();
  const bool mayHaveWork = foodAnnounced_ < world_.foodServed || !board().pieces().empty();
  if (mayHaveWork && rules().deals()) dealPieces();
}

void Game::dealPieces() {
  const int firstNew = std::exchange(foodAnnounced_, world_.foodServed);
  if (isCrowded(board())) {
    if (board().pieces().empty()) return;
    tellTwists([this](auto& twist) { twist.giveWay(world_.board); });
    serveFood();
  } else if (firstNew < foodAnnounced_) {
    tellTwists([&](auto& twist) {
      for (const Food& food : board().food()) {
        if (food.number >= firstNew) twist.onServing(world_, food);
      }
    });
  }
}

void Game::removeSnake(Seat seat, End end) {
  world_.seats[seat].end = end;
  world_.board.removeSnake(seat);
}

void Game::removeTheDead(Crashes crashes, Targets targets) {
  assert(match_);
  Match& match = *match_;
  for (Seat seat = 0; seat < board().seats(); ++seat) {
    if (crashes[seat] != End::none)
      match.noteDeath(seat, deathOf(world_, seat, crashes[seat], targets));
  }
  for (Seat seat = 0; seat < board().seats(); ++seat) {
    if (crashes[seat] == End::none) continue;
    world_.seats[seat].last.blocked = true;
    removeSnake(seat, crashes[seat]);
  }
}

void Game::finishVersusStep() {
  assert(match_);
  const Match& match = *match_;
  world_.board.countRoundStep();
  // The picture of a round's end shows the crash, with no food on top of it.
  if (judgeSurvivors()) return;
  if (board().rings().hasJustClosed())
    tellTwists([this](auto& twist) { twist.giveWay(world_.board); });
  closeIn(world_);
  leaveRemains(world_, match.deaths());
  serveFood();
  if (rules().twists != 0) finishTwistedStep();
}

bool Game::isHome() const {
  for (Seat seat = 0; seat < board().seats(); ++seat) {
    if (board().snake(seat).head() == board().burrow()) return true;
  }
  return false;
}

inline void Game::judgeGoal(bool isFull) {
  const bool isMet =
      foodLeft() == 0 && (board().burrow() ? isHome() : rules().goal != fillTheBoard);
  if (!isMet && !isFull) return;
  for (Seat seat = 0; seat < board().seats(); ++seat) world_.seats[seat].end = End::won;
  isOver_ = true;
}

bool Game::judgeSurvivors() {
  assert(match_);
  Match& match = *match_;
  const std::span seats = std::span(world_.seats).first(board().seats());
  if (std::ranges::count(seats, End::none, &Progress::end) > 1) return false;
  std::optional<Seat> survivor;
  for (Seat seat = 0; seat < seats.size(); ++seat) {
    if (end(seat) == End::none) survivor = seat;
  }
  if (survivor) seats[*survivor].end = End::won;
  match.endRound(survivor);
  isOver_ = match.isOver();
  world_.restMs = isOver_ ? 0 : Match::restAfterRoundMs;
  return true;
}

void Game::setSpeed(int speed) {
  world_.rules.speed = speed;
  intervalMs_ = stepIntervalMs(speed, world_.foodEaten);
}

void Game::giveUp() {
  for (Progress& each : std::span(world_.seats).first(board().seats())) {
    if (each.end == End::none || match_) each.end = End::gaveUp;
  }
  isOver_ = true;
}

void Game::withdraw(std::span<const Seat> seats) {
  assert(match_ && !match_->isRoundOver());
  for (const Seat seat : seats) removeSnake(seat, End::gaveUp);
  judgeSurvivors();
}

void Game::restore(const World& world) {
  world_ = world;
  isOver_ = false;
}

bool Game::isHidden(Point cell) const {
  bool hidden = false;
  forEachTwist([&](const auto& twist) { hidden = hidden || twist.hides(board(), cell); });
  return hidden;
}

std::optional<Board> Game::veil() const {
  std::optional<Board> seen;
  forEachTwist([&](const auto& twist) {
    if (!seen) seen = twist.veil(board());
  });
  return seen;
}

}  // namespace snake
