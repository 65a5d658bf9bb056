#include "replay/turn_log.h"

#include <limits>

namespace snake {
namespace {

void pass(TurnLog::Mark& mark, int gap) {
  mark.gaps = {gap, mark.gaps[0]};
  mark.step += gap;
  ++mark.turns;
}

}  // namespace

TurnLog::TurnLog(std::string_view letters, int turns)
    : bits_(std::make_shared<BitWriter>(letters, static_cast<int>(letters.size()) * bitsPerLetter)),
      end_{.turns = turns} {}

const std::string& TurnLog::letters() const {
  static const std::string none;
  return bits_ ? bits_->letters() : none;
}

// Sweeps and staircases repeat the gap before last, so that case takes one bit.
void TurnLog::add(Turn turn) {
  if (bits_.use_count() != 1) bits_ = std::make_shared<BitWriter>(bits_ ? *bits_ : BitWriter());
  const int gap = turn.step - end_.step;
  const bool repeats = gap == end_.gaps[1];
  bits_->write(repeats ? 1 : 0, 1);
  if (!repeats) bits_->writePositive(static_cast<std::uint64_t>(gap));
  bits_->write(turn.clockwise ? 1 : 0, 1);
  pass(end_, gap);
}

std::optional<Turn> TurnLog::read(Mark& mark) const {
  if (mark.turns == turns()) return std::nullopt;
  BitReader bits(letters(), mark.bit);
  const std::int64_t gap = bits.read(1) == 1 ? mark.gaps[1] : bits.readPositive();
  const bool clockwise = bits.read(1) == 1;
  if (bits.failed() || gap == 0 || gap > std::numeric_limits<int>::max() - mark.step) {
    return std::nullopt;
  }
  pass(mark, static_cast<int>(gap));
  mark.bit = bits.position();
  return Turn{mark.step, clockwise};
}

void TurnLog::cutAt(const Mark& mark) {
  bits_ = std::make_shared<BitWriter>(letters(), mark.bit);
  end_ = mark;
}

}  // namespace snake
