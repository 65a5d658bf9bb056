// Plays over 100,000 seeded games across sizes, starts, edges and numbers of food.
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
constexpr std::array batches{Batch{{6, 9}, 95000}, Batch{{6, 14}, 5000}, Batch{{6, 30}, 300},
                             Batch{{6, 60}, 10}};

}  // namespace

int main() {
  std::uint32_t seed = 0;
  int losses = 0;
  for (const Batch& batch : batches) {
    for (int played = 0; played < batch.games; ++played) {
      const Settings settings = test::plainSettings(++seed, batch.sides);
      Game game = gameOf({settings, seed});
      Autopilot autopilot;
      if (test::winsAsGuaranteed(game, autopilot)) continue;
      ++losses;
      std::cout << "Lost: " << settingsQuery(settings) << "&seed=" << seed << '\n';
    }
    std::cout << "Sides up to " << batch.sides.highest << ": " << seed << " games so far, "
              << losses << " lost\n"
              << std::flush;
  }
  return losses == 0 ? 0 : 1;
}
