#include "app/storage/level_import.h"

#include <utility>

namespace snake {

// With no solution there is nothing to play, but an empty run still waits for a frame with time.
RunVerifier::Ticket LevelImport::check(const PlayerLevel& level, std::function<void(bool)> then) {
  const Route& solution = level.solution;
  return services_.verifier.submit(
      solution ? runAlong(solution, Drawing(level.sketch)) : Run{},
      [claimsOne = static_cast<bool>(solution), then = std::move(then)](const auto& replay) {
        then(!claimsOne || (replay && replay->game().end() == End::won));
      });
}

void LevelImport::receive(PlayerLevel level, std::function<void(const PlayerLevel&)> use) {
  level.wasSent = true;
  level.keptAtMs = services_.host.nowMs();
  receipt_ = check(level, [this, level, use = std::move(use)](bool isSound) {
    receipt_.reset();
    if (!isSound || !level.mayBeSent()) {
      services_.notices.push_back({NoticeKind::levelUnproved});
      return;
    }
    services_.levels.add(level);
    use(level);
  });
}

void LevelImport::add(std::vector<PlayerLevel> levels, const std::vector<Fault>& faults) {
  if (std::ssize(levels) > mostLevelsInAFile) {
    services_.notices.push_back({.kind = NoticeKind::tooManyLevels, .count = mostLevelsInAFile});
    return;
  }
  progress_.faults.insert(progress_.faults.end(), faults.begin(), faults.end());
  // The shelf shows the latest first, and should show them in the order of the file.
  std::int64_t nowMs = services_.host.nowMs();
  for (PlayerLevel& level : levels) {
    if (level.keptAtMs == 0) level.keptAtMs = nowMs--;
    progress_.waiting.push_back(std::move(level));
  }
  if (!ticket_) checkNext();
}

void LevelImport::cancel() {
  receipt_.reset();
  if (ticket_) report();
}

void LevelImport::checkNext() {
  if (progress_.waiting.empty()) {
    report();
    return;
  }
  const PlayerLevel level = std::move(progress_.waiting.back());
  progress_.waiting.pop_back();
  ticket_ = check(level, [this, level](bool isSound) {
    if (isSound) {
      const LevelShelf::Outcome outcome = services_.levels.add(level);
      ++progress_.read;
      if (outcome == LevelShelf::Outcome::added) ++progress_.added;
      if (outcome == LevelShelf::Outcome::notKept) ++progress_.unkept;
    } else {
      progress_.faults.push_back(Fault::illegal);
    }
    checkNext();
  });
}

void LevelImport::report() {
  ticket_.reset();
  const Progress done = std::exchange(progress_, {});
  Notices& notices = services_.notices;
  if (done.read > 0 || done.faults.empty())
    notices.push_back(
        {.kind = NoticeKind::levelsImported, .count = done.added, .total = done.read});
  if (done.unkept > 0) notices.push_back({.kind = NoticeKind::levelsNotKept, .count = done.unkept});
  if (!done.faults.empty()) {
    notices.push_back(
        {NoticeKind::levelsSkipped, done.faults.front(), static_cast<int>(done.faults.size())});
  }
}

}  // namespace snake
