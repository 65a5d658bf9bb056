#include "formats/version1.h"

#include <algorithm>
#include <utility>

namespace snake::version1 {
namespace {

constexpr int seedBits = 32;
constexpr TwistSet everyTwist = 0x7f;
constexpr int lastDay = 2'932'896;  // 9999-12-31

// A number too large for its field reads as the field's largest, which is never playable.
template <class Choice>
Choice readChoice(BitReader& bits) {
  return static_cast<Choice>(std::min(bits.readSmallCount(), 255));
}

}  // namespace

bool holds(const Run& run) {
  const Settings& settings = run.deal.settings;
  return run.deal.edition == firstEdition && settings.goal == fillTheBoard &&
         settings.level == freePlay && !settings.drawing && !settings.isVersus() &&
         settings.twists <= everyTwist && settings.edges <= Edges::wrap &&
         settings.start <= Start::single && settings.maze <= Maze::rooms &&
         settings.speed != stepByStep &&
         std::ranges::count(run.speedChanges, stepByStep, &SpeedChange::speed) == 0;
}

std::string runBody(const Run& run) {
  const Settings& settings = run.deal.settings;
  BitWriter bits;
  for (const int value : std::initializer_list<int>{
           settings.width, settings.height, std::to_underlying(settings.edges),
           std::to_underlying(settings.start), settings.speed, settings.points, settings.food,
           std::to_underlying(settings.maze)}) {
    bits.writeCount(value);
  }
  bits.writeCount(static_cast<std::int64_t>(settings.twists));
  bits.write(run.deal.seed, seedBits);
  bits.write(run.assisted ? 1 : 0, 1);
  bits.write(run.gaveUp ? 1 : 0, 1);
  bits.writeCount(run.steps);
  bits.writeCount(run.turns.turns());
  bits.writeCount(std::ssize(run.speedChanges));
  for (const SpeedChange& change : run.speedChanges) {
    bits.writeCount(change.afterStep);
    bits.writeCount(change.speed);
  }
  return bits.letters() + run.turns.letters();
}

std::expected<Run, Fault> readRunBody(std::string_view letters) {
  BitReader bits(letters);
  Run run{.deal = {.settings = {.width = bits.readSmallCount(),
                                .height = bits.readSmallCount(),
                                .edges = readChoice<Edges>(bits),
                                .start = readChoice<Start>(bits),
                                .speed = bits.readSmallCount(),
                                .points = bits.readSmallCount(),
                                .food = bits.readSmallCount(),
                                .maze = readChoice<Maze>(bits),
                                .twists = static_cast<TwistSet>(bits.readCount())},
                   .seed = static_cast<std::uint32_t>(bits.read(seedBits)),
                   .edition = firstEdition}};
  run.assisted = bits.read(1) == 1;
  run.gaveUp = bits.read(1) == 1;
  run.steps = bits.readSmallCount();
  const int turns = bits.readSmallCount();
  const auto speedChanges = static_cast<std::size_t>(bits.readSmallCount());
  if (run.steps > maxSteps || speedChanges > maxSpeedChanges)
    return std::unexpected(Fault::tooLong);

  for (int earliest = 0; run.speedChanges.size() < speedChanges;) {
    const SpeedChange change{bits.readSmallCount(), bits.readSmallCount()};
    if (!Range{earliest, run.steps}.contains(change.afterStep))
      return std::unexpected(Fault::illegal);
    run.speedChanges.push_back(change);
    earliest = change.afterStep + 1;
  }
  if (bits.failed()) return std::unexpected(Fault::illegal);
  run.turns = TurnLog(bits.rest(), turns);
  return run;
}

std::string recordBody(const Record& record) {
  BitWriter bits;
  for (const int figure : {record.day, record.score, record.length}) bits.writeCount(figure);
  bits.writeCount(record.time.elapsedMs);
  for (const std::int64_t split : record.time.splitsMs) bits.writeCount(split);
  return bits.letters() + record.runCode;
}

std::expected<Record, Fault> readRecordBody(std::string_view letters) {
  BitReader bits(letters);
  Record record{bits.readSmallCount(), bits.readSmallCount(), bits.readSmallCount()};
  record.time.elapsedMs = bits.readCount();
  for (std::int64_t& split : record.time.splitsMs) split = bits.readCount();
  if (bits.failed() || record.day > lastDay) return std::unexpected(Fault::illegal);
  record.runCode = bits.rest();
  return record;
}

}  // namespace snake::version1
