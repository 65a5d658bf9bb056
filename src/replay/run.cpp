#include "replay/run.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace snake {
namespace {

constexpr int seedBits = 32;

void writeSettings(BitWriter& bits, const Settings& settings) {
  for (const int value : std::initializer_list<int>{
           settings.width, settings.height, std::to_underlying(settings.edges),
           std::to_underlying(settings.start), settings.speed, settings.points, settings.food,
           std::to_underlying(settings.maze), settings.twists}) {
    bits.writeCount(value);
  }
}

// A number too large for its field reads as the field's largest, which is never playable.
template <class Field, class Storage = std::uint8_t>
Field readField(BitReader& bits) {
  return static_cast<Field>(
      std::min<int>(bits.readSmallCount(), std::numeric_limits<Storage>::max()));
}

Settings readSettings(BitReader& bits) {
  return {.width = bits.readSmallCount(),
          .height = bits.readSmallCount(),
          .edges = readField<Edges>(bits),
          .start = readField<Start>(bits),
          .speed = bits.readSmallCount(),
          .points = bits.readSmallCount(),
          .food = bits.readSmallCount(),
          .maze = readField<Maze>(bits),
          .twists = readField<TwistSet, TwistSet>(bits)};
}

}  // namespace

void Run::play(Game& game, Direction direction) {
  ++steps;
  if (direction == turned(game.heading(), 1)) turns.add({steps, true});
  if (direction == turned(game.heading(), -1)) turns.add({steps, false});
  game.step(direction);
}

void Run::changeSpeed(Game& game, int speed) {
  game.setSpeed(speed);
  if (!speedChanges.empty() && speedChanges.back().afterStep == steps) speedChanges.pop_back();
  // Choosing a speed and thinking better of it, within one pause, is no change.
  const int before = speedChanges.empty() ? settings.speed : speedChanges.back().speed;
  if (speed != before) speedChanges.push_back({steps, speed});
}

bool Run::isAtLimit() const {
  constexpr std::size_t roomForTheRest = 200'000;
  return steps >= maxSteps || speedChanges.size() >= maxSpeedChanges ||
         turns.letters().size() >= maxCodeLetters - roomForTheRest;
}

std::string encodeRun(const Run& run) {
  BitWriter bits;
  writeSettings(bits, run.settings);
  bits.write(run.seed, seedBits);
  bits.write(run.assisted ? 1 : 0, 1);
  bits.write(run.gaveUp ? 1 : 0, 1);
  bits.writeCount(run.steps);
  bits.writeCount(run.turns.turns());
  bits.writeCount(std::ssize(run.speedChanges));
  for (const SpeedChange& change : run.speedChanges) {
    bits.writeCount(change.afterStep);
    bits.writeCount(change.speed);
  }
  return sealed(CodeKind::run, bits.letters() + run.turns.letters());
}

std::expected<Run, Fault> decodeRun(std::string_view code) {
  const auto contents = unsealed(CodeKind::run, code);
  if (!contents) return std::unexpected(contents.error());

  BitReader bits(*contents);
  Run run{.settings = readSettings(bits)};
  run.seed = static_cast<std::uint32_t>(bits.read(seedBits));
  run.assisted = bits.read(1) == 1;
  run.gaveUp = bits.read(1) == 1;
  run.steps = bits.readSmallCount();
  const int turns = bits.readSmallCount();
  const auto speedChanges = static_cast<std::size_t>(bits.readSmallCount());
  if (run.steps > maxSteps || speedChanges > maxSpeedChanges)
    return std::unexpected(Fault::tooLong);

  for (int earliest = 0; run.speedChanges.size() < speedChanges;) {
    const SpeedChange change{bits.readSmallCount(), bits.readSmallCount()};
    if (!Range{earliest, run.steps}.contains(change.afterStep) || !isValidSpeed(change.speed)) {
      return std::unexpected(Fault::illegal);
    }
    run.speedChanges.push_back(change);
    earliest = change.afterStep + 1;
  }
  if (bits.failed() || !isPlayable(run.settings)) return std::unexpected(Fault::illegal);
  run.turns = TurnLog(bits.rest(), turns);
  return run;
}

}  // namespace snake
