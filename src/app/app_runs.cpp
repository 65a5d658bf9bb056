// Runs from links, records and saves.
#include <algorithm>

#include "app/app.h"
#include "formats/search.h"

namespace snake {
namespace {

Notice faultNotice(NoticeKind kind, Fault fault) { return {kind, {nameOf(fault, faultNames)}}; }

}  // namespace

void App::open(std::string_view text) {
  auto run = readSharedRun(text);
  if (run) {
    referee_.cancel(Purpose::watch);
    submit(std::move(*run), Purpose::watch);
  } else if (run.error() == Fault::unrecognised && readRecordsFile(text)) {
    importRecords(text);
  } else {
    notices_.push_back(faultNotice(NoticeKind::badRun, run.error()));
  }
}

void App::raceRecord(std::size_t rank) { submitRecord(rank, Purpose::race); }
void App::watchRecord(std::size_t rank) { submitRecord(rank, Purpose::watch); }

void App::submitRecord(std::size_t rank, Purpose purpose) {
  const std::vector<Record> records = topTen();
  if (rank < 1 || rank > records.size()) return;
  if (auto run = decodeRun(records[rank - 1].runCode)) {
    submit(std::move(*run), purpose);
  } else {
    notices_.push_back(faultNotice(NoticeKind::badRun, run.error()));
  }
}

void App::submit(Run run, Purpose purpose) {
  pause();
  referee_.submit(std::move(run), purpose);
  checkRuns();
}

void App::checkRuns() {
  while (referee_.isBusy()) {
    if (auto verdict = referee_.work()) accept(std::move(*verdict));
    if (!host_.hasTimeLeft()) return;
  }
}

void App::accept(Referee::Verdict verdict) {
  if (verdict.purpose == Purpose::import) {
    importRun(verdict);
  } else if (verdict.purpose == Purpose::resume) {
    resume(verdict);
  } else if (!verdict.isLegal) {
    notices_.push_back(faultNotice(NoticeKind::badRun, Fault::illegal));
  } else if (verdict.purpose == Purpose::takeBack) {
    takeBack(verdict.replay);
  } else if (verdict.purpose == Purpose::resumeRace) {
    resumeRace(std::move(verdict.replay));
  } else if (verdict.purpose == Purpose::race) {
    const Deal sameBoard = verdict.replay.run().deal;
    dealChallenge(sameBoard, std::move(verdict.replay));
  } else {
    pause();
    theatre_.emplace(std::move(verdict.replay));
    cue(CueKind::reset);
  }
}

void App::resume(const Referee::Verdict& verdict) {
  const Game& game = verdict.replay.game();
  if (!verdict.isLegal || game.isOver()) {
    saves_.setAside();
    return;
  }
  // A very long run may lose the race against an eager player. It waits for the next visit.
  if (session_.phase() != Phase::ready) return;
  saves_.adopt();
  install(Session(verdict.replay));
  if (standing_.dailyDay != 0) {
    challenge_ = dailyDeal(standing_.dailyDay);
  } else if (!referee_.has(Purpose::resumeRace)) {
    visit_.preferences.settings = session_.settings();
  }
}

void App::resumeRace(Replay ghost) {
  if (ghost.run().deal != session_.run().deal) return;
  challenge_ = ghost.run().deal;
  setGhost(std::move(ghost));
}

void App::takeBack(Replay& replay) {
  constexpr int rewindMs = 3000;
  constexpr int fewestSteps = 5;
  replay.seek(replay.run().steps - std::max(fewestSteps, rewindMs / replay.game().intervalMs()));
  install(Session(replay));
  session_.markAssisted();
  if (question_ == Question::none) session_.start();
}

void App::seek(int step) {
  if (!theatre_) return;
  theatre_->seek(step);
  cue(CueKind::reset);
}

void App::stepReplayTo(int step) {
  pause();
  seek(step);
}

void App::closeReplay() {
  if (!theatre_) return;
  theatre_.reset();
  cue(CueKind::reset);
}

// Only the date of an imported record is taken on trust: its figures come from playing it.
void App::importRecords(std::string_view text) {
  auto file = readRecordsFile(text);
  if (!file) {
    notices_.push_back(faultNotice(NoticeKind::badRecords, file.error()));
    return;
  }
  import_.faults.insert(import_.faults.end(), file->faults.begin(), file->faults.end());
  for (const Record& record : file->records) {
    if (auto run = decodeRun(record.runCode)) {
      referee_.submit(std::move(*run), Purpose::import, record.day);
    } else {
      import_.faults.push_back(run.error());
    }
  }
  if (!referee_.has(Purpose::import)) reportImport();
  checkRuns();
}

void App::importRun(const Referee::Verdict& verdict) {
  const Run& run = verdict.replay.run();
  const Game& game = verdict.replay.game();
  if (verdict.isLegal && run.maySetRecord() && game.score() > 0) {
    ++import_.read;
    if (book_.add(run, recordOf(run, game, verdict.day, 0)) > 0) ++import_.added;
  } else {
    import_.faults.push_back(Fault::illegal);
  }
  if (!referee_.has(Purpose::import)) reportImport();
}

void App::reportImport() {
  const ImportTally tally = std::exchange(import_, {});
  if (tally.read > 0 || tally.faults.empty()) {
    notices_.push_back(
        {NoticeKind::recordsImported, {std::to_string(tally.added), std::to_string(tally.read)}});
  }
  if (!tally.faults.empty()) {
    notices_.push_back(faultNotice(NoticeKind::badRecords, tally.faults.front()));
    notices_.back().details.push_back(std::to_string(tally.faults.size()));
  }
  rereadRecords();
}

void App::cancelChecks() {
  if (referee_.has(Purpose::import)) reportImport();
  referee_ = {};
}

void App::askToClearRecords() {
  ask(Question::clearRecords, [this] {
    book_.clear();
    standing_ = Standing::before(session_.run(), book_, host_.today());
  });
}

void App::rereadRecords() {
  const Standing fresh = Standing::before(session_.run(), book_, host_.today());
  // A result goes on comparing the run with the best that stood before it.
  const bool holdsTheBest = standing_.rank == 1 && fresh.best.score == session_.game().score();
  if (!holdsTheBest) standing_.best = fresh.best;
  standing_.dailyDay = fresh.dailyDay;
  standing_.dailyBest = fresh.dailyBest;
  standing_.streak = fresh.streak;
}

}  // namespace snake
