#include "app/storage/record_import.h"

#include <algorithm>
#include <utility>

namespace snake {

void RecordImport::add(RecordsFile file) {
  book_.refreshForMany();
  progress_.faults.insert(progress_.faults.end(), file.faults.begin(), file.faults.end());
  // A file has the best first. In that order, few are written only to be pushed out again.
  progress_.waiting.insert(progress_.waiting.begin(), std::move_iterator(file.records.rbegin()),
                           std::move_iterator(file.records.rend()));
  if (!ticket_) checkNext();
}

void RecordImport::cancel() {
  if (ticket_) report();
}

std::optional<int> RecordImport::percentDone() const {
  if (!ticket_) return std::nullopt;
  return 100 * progress_.read / (progress_.read + static_cast<int>(progress_.waiting.size()) + 1);
}

void RecordImport::checkNext() {
  if (progress_.waiting.empty()) {
    report();
    return;
  }
  Record claimed = std::move(progress_.waiting.back());
  progress_.waiting.pop_back();
  // Reading the file has shown that it decodes. Only its code was kept, which takes less room.
  Run run = decodeRun(claimed.runCode).value();
  ticket_ =
      verifier_.submit(std::move(run), [this, claimed = std::move(claimed)](const auto& replay) {
        merge(claimed, replay);
        checkNext();
      });
}

void RecordImport::merge(const Record& claimed, const std::optional<Replay>& replay) {
  if (!replay || !earnsRecord(replay->run(), replay->game())) {
    progress_.faults.push_back(Fault::illegal);
    return;
  }
  ++progress_.read;
  Record record = recordOf(replay->run(), replay->game(), claimed.day, claimed.runId);
  if (book_.merge(record)) progress_.added.push_back(std::move(record));
}

void RecordImport::report() {
  ticket_.reset();
  const Progress done = std::exchange(progress_, {});
  int kept = 0;
  int unkept = 0;
  int matches = 0;
  // A later entry may have pushed out an earlier one.
  for (const Record& record : done.added) {
    const RecordBook::Placing placing = book_.holdOn(record);
    int& keptOfItsKind = record.deal.settings.isVersus() ? matches : kept;
    if (placing.isHeld) ++(placing.isKept ? keptOfItsKind : unkept);
  }
  if (done.read > 0 || done.faults.empty())
    notices_.push_back({.kind = NoticeKind::recordsImported, .count = kept, .total = done.read});
  if (matches > 0) notices_.push_back({.kind = NoticeKind::matchesImported, .count = matches});
  if (unkept > 0) notices_.push_back({.kind = NoticeKind::recordsNotKept, .count = unkept});
  if (!done.faults.empty()) {
    notices_.push_back(
        {NoticeKind::recordsSkipped, done.faults.front(), static_cast<int>(done.faults.size())});
  }
  onDone_();
}

}  // namespace snake
