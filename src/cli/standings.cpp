#include "cli/standings.h"

#include <cmath>
#include <iomanip>
#include <sstream>

namespace snake {

void Standings::add(const Round& round) {
  ++(round.winner ? wins_[*round.winner] : draws_);
  for (const Round::Forfeit& forfeit : round.forfeits) ++forfeits_[forfeit.seat];
  steps_.add(round.steps);
}

std::string Standings::table(std::span<const std::string> names) const {
  std::ostringstream out;
  out << std::fixed << std::setprecision(1);
  const auto addRow = [&](const std::string& seat, const std::string& name, std::uint32_t wins) {
    const double share = static_cast<double>(wins) / steps_.count();
    out << std::left << std::setw(6) << seat << std::setw(6) << name << std::right << std::setw(8)
        << wins << std::setw(7) << 100 * share << '%' << std::setw(15)
        << 100 * std::sqrt(share * (1 - share) / steps_.count()) << '%';
  };
  out << "Rounds:   " << steps_.count() << "\nSteps:    " << steps_ << "\n\n";
  out << "Seat  Snake     Wins   Share  Standard error\n";
  for (Seat seat = 0; seat < names.size(); ++seat) {
    addRow(std::to_string(seat), names[seat], wins_[seat]);
    if (forfeits_[seat] > 0) out << "  (forfeited " << forfeits_[seat] << ')';
    out << '\n';
  }
  addRow("", "drawn", draws_);
  out << '\n';
  return out.str();
}

}  // namespace snake
