#include "app/storage/match_book.h"

#include <algorithm>

#include "formats/record_code.h"
#include "formats/text.h"

namespace snake {
namespace {

constexpr const char* everyMatch = "match.";
constexpr std::array everyRival{Contender::easy, Contender::normal, Contender::hard};

std::string markOf(Contender rival, bool isWin) {
  return nameOf(rival, contenderNames) + (isWin ? "=won." : "=lost.");
}

std::string nameIfWonBy(Contender winner, const Record& record) {
  const Contenders& snakes = record.deal.settings.snakes;
  const bool isWin = winner == Contender::you;
  std::string name = everyMatch;
  for (const Contender rival : everyRival) {
    if (isWin ? std::ranges::count(snakes, rival) > 0 : winner == rival)
      name += markOf(rival, isWin);
  }
  return name + std::to_string(identityOf(record));
}

}  // namespace

std::vector<Tally> MatchBook::tallies() const {
  const std::vector<std::string> names = store_.namesStartingWith(everyMatch);
  const auto count = [&](const std::string& mark) {
    return static_cast<int>(
        std::ranges::count_if(names, [&](const std::string& name) { return name.contains(mark); }));
  };
  std::vector<Tally> tallies;
  for (const Contender rival : everyRival) {
    const Tally tally{rival, count(markOf(rival, true)), count(markOf(rival, false))};
    if (tally.won + tally.lost > 0) tallies.push_back(tally);
  }
  return tallies;
}

std::vector<Record> MatchBook::everything() {
  std::vector<Record> records;
  for (const std::string& name : store_.namesStartingWith(everyMatch)) {
    if (auto record = store_.load(name, decodeRecord)) records.push_back(std::move(*record));
  }
  return records;
}

// Two tabs may have played one match on to different ends.
std::optional<std::string> MatchBook::nameHolding(const Record& record) const {
  for (const Contender winner : record.deal.settings.snakes) {
    if (std::string name = nameIfWonBy(winner, record); store_.read(name)) return name;
  }
  return std::nullopt;
}

bool MatchBook::add(const Record& record) {
  if (nameHolding(record)) return false;
  store_.write(nameIfWonBy(record.winner, record), encodeRecord(record));
  return true;
}

bool MatchBook::isKept(const Record& record) const {
  const std::optional<std::string> name = nameHolding(record);
  return name && store_.isKept(*name);
}

void MatchBook::clear() {
  for (const std::string& name : store_.namesStartingWith(everyMatch)) store_.remove(name);
}

}  // namespace snake
