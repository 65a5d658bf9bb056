#include "players/tour/finder.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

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

// Leaving out a cell eases only a shortage that it is part of, and either twin can be left out. So
// both must be part of every shortage.
auto formsFor(const Lattice& lattice, const Survey& survey,
              const std::vector<Loops::Shortage>& shortages) {
  std::vector<std::size_t> shares = lattice.table<std::size_t>(0);
  for (const Loops::Shortage& shortage : shortages) {
    for (const Cell cell : shortage.cells) ++shares[cell];
  }
  std::vector<std::optional<Twins>> forms;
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

}  // namespace

TourFinder::TourFinder(const Lattice& lattice, int effort)
    : triesLeft_(effort / std::max(1, lattice.floorCount())), answer_(prepare(lattice)) {}

std::optional<TourAnswer> TourFinder::prepare(const Lattice& lattice) {
  if (lattice.floorCount() < 3) return std::unexpected(NoTour{tooSmall});
  // Most tours need no search.
  if (lattice.floorCount() % 2 == 0) {
    if (Loops loops(lattice); loops.weave() && loops.join() == 1) return loops.tour();
  }
  const Survey survey = tour::surveyOf(lattice);
  if (auto obstacle = plainObstacle(survey)) return std::unexpected(std::move(*obstacle));

  Loops& loops = start_.emplace(lattice);
  loops.sketch();
  std::vector<Loops::Shortage> shortages = loops.complete();
  std::erase_if(shortages, [](const Loops::Shortage& each) { return each.doubt.has_value(); });
  forms_ = formsFor(lattice, survey, shortages);
  std::ranges::reverse(forms_);
  search_.emplace(lattice);
  if (!forms_.empty()) return std::nullopt;
  const auto sizeOf = [](const Loops::Shortage& each) { return each.cells.size(); };
  return std::unexpected(NoTour{crowded, std::ranges::min(shortages, {}, sizeOf).cells});
}

void TourFinder::work() {
  if (triesLeftForForm_ == 0) {
    takeUpNextForm();
    return;
  }
  --triesLeft_;
  --triesLeftForForm_;
  const Search::Outcome outcome = search_.value().tryOne();
  if (outcome == Search::Outcome::found) answer_ = search_.value().tour();
  if (outcome != Search::Outcome::impossible) return;
  undecided_.pop_back();
  triesLeftForForm_ = 0;
}

// One hard form must not use up the effort, so each has a few tries, and more in the next round.
void TourFinder::takeUpNextForm() {
  if (forms_.empty()) {
    forms_.assign(undecided_.rbegin(), undecided_.rend());
    undecided_.clear();
    triesAForm_ += triesAForm_ / 2;
  }
  if (forms_.empty() || triesLeft_ <= 0) {
    answer_ = std::unexpected(NoTour{forms_.empty() ? exhausted : unknown});
    return;
  }
  const std::optional<Twins> twins = forms_.back();
  forms_.pop_back();
  Loops loops = start_.value();
  if ((twins && !loops.setAside(*twins)) || !loops.settleForcedLinks()) return;
  undecided_.push_back(twins);
  search_.value().begin(std::move(loops));
  triesLeftForForm_ = std::min(triesAForm_, triesLeft_);
}

TourAnswer findTour(const Lattice& lattice, int effort) {
  TourFinder finder(lattice, effort);
  while (!finder.answer()) finder.work();
  return std::move(finder.answer()).value();
}

}  // namespace snake
