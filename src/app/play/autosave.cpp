#include "app/play/autosave.h"

#include <algorithm>
#include <utility>

namespace snake {

void Autosave::takeUp(const Attempt& attempt) {
  pages_.clear();
  TurnPages::extendList(pages_, attempt.session().run().turns);
}

void Autosave::saveIfDue(const Attempt& attempt, double elapsedMs) {
  // A rushing autopilot eats on every frame.
  constexpr double rushingGapMs = 2000;
  const Session& session = attempt.session();
  holdMs_ = std::max(0.0, holdMs_ - elapsedMs);
  if (!hasUnsavedScore_ || (session.isRushing() && holdMs_ > 0)) return;
  hasUnsavedScore_ = false;
  holdMs_ = rushingGapMs;
  if (session.isUnderWay()) write(attempt);
}

void Autosave::saveNow(const Attempt& attempt) {
  const int steps = attempt.session().run().steps;
  if (!attempt.session().isUnderWay() || steps == 0) return;
  if (!services_.saves.isOvertaken(attempt.id(), steps)) write(attempt);
}

void Autosave::close(const Attempt& attempt) {
  const int steps = attempt.session().run().steps;
  if (attempt.session().game().score() > 0 || services_.saves.stepsOf(attempt.id()))
    services_.saves.close(attempt.id(), steps);
  withRoom_.reset();
}

void Autosave::write(const Attempt& attempt) {
  SavedRuns& saves = services_.saves;
  const std::pair own{attempt.id(), attempt.player()};
  const bool isFirst = std::exchange(withRoom_, own) != own;
  if (isFirst && !saves.makeRoom(attempt.id(), attempt.player()))
    services_.notices.push_back({NoticeKind::recordNotKept});

  const std::optional<Pace> pace = attempt.session().pilotPace();
  const Run& run = attempt.session().run();
  TurnPages::extendList(pages_, run.turns);
  saves.write({.record = attempt.standing(services_.host.today()),
               .address = hashOf(services_.choices.visit().gameAskedFor),
               .savedAtMs = services_.host.nowMs(),
               .pilotPace = pace ? std::to_underlying(*pace) + 1 : 0,
               .pages = pages_},
              run, attempt.player());
  const Race* race = std::get_if<Race>(&attempt.purpose());
  if (isFirst && race != nullptr) saves.writeGhost(attempt.id(), race->ghost->asStored());
}

}  // namespace snake
