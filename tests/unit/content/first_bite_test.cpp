#include "content/first_bite.h"

#include "support/games.h"

namespace snake::test {
namespace {

TEST_CASE("a picked seed has food straight ahead, and a safe step after it") {
  for (const char* game :
       {"", "preset=arena", "preset=retro", "preset=calm", "preset=loop", "preset=pocket",
        "size=6x6", "size=100x100", "maze=rooms", "maze=mill&preset=calm", "food=5&maze=rails",
        "twists=portals", "twists=flip,fog,bricks"}) {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
      INFO(std::string(game), " from seed ", seed);
      Game played = gameOf(withFirstBiteAhead({settingsFrom(game), seed * 1'000'003}));
      while (played.score() == 0 && played.steps() < 8 && !played.isOver())
        played.step(played.heading());
      REQUIRE(played.score() > 0);
      played.step(played.heading());
      REQUIRE_FALSE(played.isOver());
    }
  }
}

}  // namespace
}  // namespace snake::test
