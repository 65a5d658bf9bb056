// Plays seeded games across sizes, starts, edges, numbers of food, mazes and scattered walls.
#include <array>
#include <iostream>

#include "formats/options.h"
#include "players/trials.h"

namespace {

using namespace snake;

struct Batch {
  Range sides;
  int games;
};

// A game's cost grows with about the fourth power of its side.
constexpr std::array batches{Batch{{6, 9}, 2000}, Batch{{6, 14}, 300}, Batch{{6, 30}, 12}};

}  // namespace

int main() {
  std::uint32_t seed = 0;
  bool holds = true;
  for (const Batch& batch : batches) {
    test::Tally dealt;
    test::Tally scattered;
    for (int played = 0; played < batch.games; ++played) {
      ++seed;
      const Deal deal{test::untwistedSettings(seed, batch.sides), seed};
      const auto wins = [&](Game game) {
        Autopilot autopilot;
        if (test::winsAsGuaranteed(game, autopilot)) return true;
        std::cout << "Lost: " << settingsQuery(deal.settings) << "&seed=" << seed << '\n';
        return false;
      };
      dealt.add(wins(gameOf(deal)));
      if (played % 4 != 0) continue;
      if (const auto game = test::gameAmongScatteredWalls(deal)) scattered.add(wins(*game));
    }
    std::cout << "Sides up to " << batch.sides.highest << '\n';
    holds = test::report("it wins as dealt", dealt) && holds;
    holds = (scattered.cases == 0 || test::report("and among scattered walls", scattered)) && holds;
  }
  return holds ? 0 : 1;
}
