// Measures the rivals against each other and their sparring partners, on seeds that no tuning used.
#include <iomanip>
#include <iostream>

#include "support/players.h"
#include "support/sparring.h"

namespace {

using namespace snake;
using namespace snake::test;

constexpr std::uint32_t firstSeed = 1'000'001;

// It passes if the share is within the bounds.
bool report(const std::string& pairing, const Bout& bout, double lowest, double highest = 1) {
  std::cout << std::fixed << std::setprecision(1) << pairing << ": " << 100 * bout.share() << "% ± "
            << 100 * bout.standardError() << " of " << bout.rounds << ", "
            << 100.0 * bout.draws / bout.rounds << "% drawn, " << bout.steps / bout.rounds
            << " steps\n"
            << std::flush;
  return bout.share() >= lowest && bout.share() <= highest;
}

// The first seat has its part of the rounds that were won, to three standard errors.
bool reportSeats(const std::string& name, const std::vector<Sparrer>& players, int rounds) {
  const Bout bout = spar(versusDefaults(), players, firstSeed, rounds, false);
  const double even =
      (1 - static_cast<double>(bout.draws) / rounds) / static_cast<double>(players.size());
  const double margin = 3 * bout.standardError();
  return report("First seat of " + name, bout, even - margin, even + margin);
}

}  // namespace

int main() {
  const Sparrer easy = rivalAt(Contender::easy);
  const Sparrer normal = rivalAt(Contender::normal);
  const Sparrer hard = rivalAt(Contender::hard);
  const auto duel = [](const Sparrer& one, const Sparrer& other, int rounds) {
    return spar(versusDefaults(), {one, other}, firstSeed, rounds);
  };
  bool holds = report("Beginner against Easy", duel(beginner, easy, 2000), 0.4, 0.6);
  holds &= report("Normal against Easy", duel(normal, easy, 2000), 0.8);
  holds &= report("Hard against Normal", duel(hard, normal, 400), 0.8);
  holds &= report("Hard against the careful bot", duel(hard, careful, 600), 0.98);
  holds &= report("Hard against the two-step search", duel(hard, TwoStepSearch(), 200), 0.75);
  holds &= reportSeats("two Easy", {easy, easy}, 2000);
  holds &= reportSeats("two Normal", {normal, normal}, 1000);
  holds &= reportSeats("two Hard", {hard, hard}, 200);
  holds &= reportSeats("three Normal", {normal, normal, normal}, 600);
  holds &= reportSeats("four Normal", {normal, normal, normal, normal}, 600);
  holds &= report("Hard against three Normal",
                  spar(versusDefaults(), {hard, normal, normal, normal}, firstSeed, 100), 0.6);
  for (const char* query : {"size=21x15&food=3&edges=wrap", "size=21x15&food=3&maze=rooms",
                            "size=21x15&food=3&twists=keys,shells,arrows,switches,toadstools",
                            "size=6x6&food=3", "size=45x30&food=3"}) {
    holds &= report(std::string("Hard against Normal, ") + query,
                    spar(settingsFrom(query), {hard, normal}, firstSeed, 60), 0.8);
  }
  return holds ? 0 : 1;
}
