#include "players/tour/finder.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "players/tour/search.h"
#include "players/tour/survey.h"

namespace snake {
namespace {

using enum NoTour::Reason;
using tour::Search;
using tour::Survey;

std::optional<NoTour> plainObstacle(const Survey& survey) {
  if (!survey.cutOff.empty()) return NoTour{split, survey.cutOff};
  if (survey.deadEnd) return NoTour{deadEnd, {*survey.deadEnd}};
  if (survey.bottleneck) return NoTour{bottleneck, {*survey.bottleneck}};
  if (survey.alternatesColours && std::abs(survey.colourBalance) > 1) return NoTour{colours};
  return std::nullopt;
}

// The kinds of tour that are still possible: with no spare, or with one pair of twins or another.
using Forms = std::vector<std::optional<Twins>>;

// Leaving out a cell eases only a shortage that it is part of, and either twin can be left out. So
// both must be part of every shortage.
Forms formsFor(const Lattice& lattice, const Survey& survey,
               const std::vector<Loops::Shortage>& shortages) {
  std::vector<std::size_t> shares = lattice.table<std::size_t>(0);
  for (const Loops::Shortage& shortage : shortages) {
    for (const Cell cell : shortage.cells) ++shares[cell];
  }
  Forms forms;
  if (shortages.empty()) forms.emplace_back();
  if (lattice.floorCount() % 2 == 0) return forms;
  for (const Cell spare : lattice.floor()) {
    const bool isRarerColour =
        survey.alternatesColours && survey.colours[spare] != survey.colourBalance;
    if (isRarerColour || shares[spare] < shortages.size()) continue;
    for (const Twins& twins : twinsFor(lattice, spare)) {
      if (spare < twins.standIn && shares[twins.standIn] == shortages.size())
        forms.emplace_back(twins);
    }
  }
  return forms;
}

// One hard form must not use up the effort, so each has a few tries, and more in the next round.
std::expected<Tour, NoTour> searchAmong(Forms forms, const Loops& start, int effort) {
  Search search(start.lattice());
  const int mostTries = effort / start.lattice().floorCount();
  for (int tries = 24; !forms.empty(); tries += tries / 2) {
    Forms undecided;
    for (const std::optional<Twins>& twins : forms) {
      const int triesLeft = mostTries - search.triesMade();
      if (triesLeft <= 0) return std::unexpected(NoTour{unknown});
      Loops loops = start;
      if ((twins && !loops.setAside(*twins)) || !loops.settleForcedLinks()) continue;
      const Search::Outcome outcome = search.run(loops, std::min(tries, triesLeft));
      if (outcome == Search::Outcome::found) return loops.tour();
      if (outcome == Search::Outcome::undecided) undecided.push_back(twins);
    }
    forms = std::move(undecided);
  }
  return std::unexpected(NoTour{exhausted});
}

}  // namespace

std::expected<Tour, NoTour> findTour(const Lattice& lattice, int effort) {
  if (lattice.floorCount() < 3) return std::unexpected(NoTour{tooSmall});
  // Most tours need no search.
  if (lattice.floorCount() % 2 == 0) {
    if (Loops loops(lattice); loops.weave() && loops.join() == 1) return loops.tour();
  }
  const Survey survey = tour::surveyOf(lattice);
  if (auto obstacle = plainObstacle(survey)) return std::unexpected(std::move(*obstacle));

  Loops loops(lattice);
  loops.sketch();
  std::vector<Loops::Shortage> shortages = loops.complete();
  std::erase_if(shortages, [](const Loops::Shortage& each) { return each.doubt.has_value(); });
  Forms forms = formsFor(lattice, survey, shortages);
  if (!forms.empty()) return searchAmong(std::move(forms), loops, effort);
  const auto sizeOf = [](const Loops::Shortage& each) { return each.cells.size(); };
  return std::unexpected(NoTour{crowded, std::ranges::min(shortages, {}, sizeOf).cells});
}

}  // namespace snake
