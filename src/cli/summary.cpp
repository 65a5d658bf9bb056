#include "cli/summary.h"

#include <iomanip>
#include <sstream>

namespace snake {

void Summary::add(const Trial& trial) {
  if (trial.end == End::won) movesToFill_.add(trial.moves);
  if (trial.end == End::none) ++stopped_;
  if (trial.end == End::gaveUp) ++forfeited_;
  percentFilled_.add(100 * trial.shareFilled);
  moves_ += trial.moves;
  thinking_ += trial.thinking;
}

std::string Summary::text() const {
  const std::uint32_t games = percentFilled_.count();
  const std::uint32_t wins = movesToFill_.count();
  std::ostringstream out;
  out << std::fixed << std::setprecision(1);
  out << "Wins:           " << wins << " of " << games << '\n';
  if (stopped_ > 0) out << "Stopped:        " << stopped_ << ", for making no progress\n";
  if (forfeited_ > 0) out << "Forfeited:      " << forfeited_ << '\n';
  if (wins > 0) out << "Moves to fill:  " << movesToFill_ << '\n';
  if (wins < games) out << "Percent filled: " << percentFilled_ << '\n';
  if (moves_ > 0) out << "Time per move:  " << thinking_.count() / moves_ << " µs\n";
  return out.str();
}

void Comparison::add(const Trial& bots, const Trial& ours) {
  if (bots.end == End::won && ours.end == End::won) extraMoves_.add(bots.moves - ours.moves);
}

std::string Comparison::text() const {
  if (extraMoves_.count() == 0) return "";
  std::ostringstream out;
  out << std::fixed << std::setprecision(1);
  out << "\nBoth won:       " << extraMoves_.count() << '\n';
  out << "Extra moves:    " << extraMoves_ << ", by the bot\n";
  return out.str();
}

}  // namespace snake
