// Usage: bench_records runs|matches
// Prints a records file of 5,000: full top tens, or matches against a rival.
#include <iostream>
#include <vector>

#include "app/storage/record_book.h"
#include "formats/record_code.h"
#include "players/rival/rival.h"
#include "support/players.h"

namespace snake::test {
namespace {

Played shortRun(std::uint32_t number) {
  const auto table = static_cast<int>((number - 1) / RecordBook::tableSize);
  return play({.width = 20, .height = 20, .speed = 100 + table}, number, 5000, towardsFood);
}

Played match(std::uint32_t number) {
  const Deal deal{settingsFrom("size=12x10&snakes=you,easy"), number};
  Played played{gameOf(deal), Run{deal}};
  std::array players{RivalPlayer(Contender::easy, 0), RivalPlayer(Contender::easy, 1)};
  for (Game& game = played.game; !game.isOver();) {
    std::array ways{game.heading(0), game.heading(1)};
    for (Seat seat = 0; seat < ways.size() && !game.match()->isRoundOver(); ++seat)
      ways[seat] = players[seat].decide(game.board());
    played.run.play(game, ways);
  }
  return played;
}

}  // namespace
}  // namespace snake::test

int main(int argc, char** argv) {
  using namespace snake;
  if (argc != 2) return 2;
  const auto playOne = std::string_view(argv[1]) == "matches" ? test::match : test::shortRun;
  std::vector<Record> records;
  for (std::uint32_t number = 1; records.size() < 5000; ++number) {
    const auto [game, run] = playOne(number);
    if (earnsRecord(run, game)) records.push_back(recordOf(run, game, 20'000, number));
  }
  std::cout << writeRecordsFile(records);
}
