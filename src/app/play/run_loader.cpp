#include "app/play/run_loader.h"

#include <utility>

#include "app/storage/version1_saves.h"

namespace snake {
namespace {

std::optional<Pace> pilotPaceOf(const Save& save) {
  if (save.pilotPace == 0) return std::nullopt;
  return std::cmp_greater(save.pilotPace, paceNames.size()) ? Pace::normal
                                                            : static_cast<Pace>(save.pilotPace - 1);
}

// Version 1 did not save the date of a daily run.
int dayOfBoard(const Deal& deal, int today) {
  constexpr int daysSearched = 3660;
  for (int day = today + 1; day > today - daysSearched; --day) {
    if (isDaily(deal, day)) return day;
  }
  return today;
}

}  // namespace

void RunLoader::loadLastVisit(const TabMemory& memory) {
  const std::string& gameAskedFor = services_.choices.visit().gameAskedFor;
  if (auto own = services_.saves.find(memory.runId())) {
    load(std::move(*own));
  } else if (auto purpose = memory.purpose()) {
    receiver_.deal(std::move(*purpose));
  } else if (auto ghost = memory.ghost()) {
    withPurpose(std::move(*ghost), receiver_.deal);
  } else if (auto latest = services_.saves.latest(hashOf(gameAskedFor), gameAskedFor.empty())) {
    load(std::move(*latest));
  } else {
    loadVersion1();
  }
}

void RunLoader::load(SavedRun saved) {
  withPurpose(services_.saves.ghostOf(saved.id()), [this, saved](const Purpose& purpose) {
    ticket_ = services_.verifier.submit(saved.run, [this, saved, purpose](const auto& replay) {
      if (replay && !replay->game().isOver()) {
        resume(saved.id(), *replay, saved.save.record.day, pilotPaceOf(saved.save), purpose);
      } else {
        services_.saves.setAside(saved);
      }
    });
  });
}

// Once it is on the board it is saved as any other run is, and the old copies can go.
void RunLoader::loadVersion1() {
  const auto left = latestVersion1Save(services_.store, services_.choices.visit().gameAskedFor);
  if (!left) return;
  std::optional<GhostRun> ghost;
  if (left->save.ghost) ghost = GhostRun{*left->save.ghost, Signature{}};
  withPurpose(std::move(ghost), [this, left = *left](const Purpose& purpose) {
    ticket_ = services_.verifier.submit(left.save.run, [this, left, purpose](const auto& replay) {
      if (!replay || replay->game().isOver()) {
        for (const std::string& name : left.names) services_.store.setAside(name, Fault::illegal);
        return;
      }
      const Run& run = replay->run();
      const RunId id = hashOf(encodeRun(run)) | 1U;  // the same in two tabs that open at once
      const int today = services_.host.today();
      const bool isRace = std::holds_alternative<Race>(purpose);
      resume(id, *replay, isRace ? today : dayOfBoard(run.deal, today), std::nullopt, purpose);
      if (!services_.saves.isKept(id)) return;
      for (const std::string& name : left.names) services_.store.remove(name);
    });
  });
}

void RunLoader::withPurpose(std::optional<GhostRun> ghost, std::function<void(Purpose)> then) {
  if (!ghost) {
    then(Free{});
    return;
  }
  ticket_ = services_.verifier.submit(
      std::move(ghost->run),
      [sender = ghost->sender, then = std::move(then)](std::optional<Replay> replay) {
        then(replay ? Purpose(Race{std::make_shared<Ghost>(std::move(*replay), sender)}) : Free{});
      });
}

void RunLoader::resume(RunId id, const Replay& replay, int day, std::optional<Pace> pilotPace,
                       const Purpose& purpose) const {
  const Deal& deal = replay.run().deal;
  const Race* race = std::get_if<Race>(&purpose);
  const bool isRace = race != nullptr && race->ghost->replay.run().deal == deal;
  receiver_.resume(Attempt(id, isRace ? purpose : purposeOf(deal, day),
                           Session(replay.game(), replay.runSoFar(), pilotPace), day));
}

}  // namespace snake
