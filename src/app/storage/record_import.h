// Merging files of records. Only an entry's date is taken on trust: its figures come from playing
// its run.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/run_verifier.h"
#include "app/storage/record_book.h"
#include "formats/search.h"

namespace snake {

class RecordImport {
 public:
  RecordImport(RecordBook& book, RunVerifier& verifier, Notices& notices,
               std::function<void()> onDone)
      : book_(book), verifier_(verifier), notices_(notices), onDone_(std::move(onDone)) {}

  void add(RecordsFile file);
  // It stops there, and reports what has been merged.
  void cancel();
  std::optional<int> percentDone() const;

 private:
  struct Progress {
    std::vector<Record> waiting{};  // the next one last
    std::vector<Record> added{};
    std::vector<Fault> faults{};
    int read = 0;
  };

  void checkNext();
  void merge(const Record& claimed, const std::optional<Replay>& replay);
  void report();

  RecordBook& book_;
  RunVerifier& verifier_;
  Notices& notices_;
  std::function<void()> onDone_;
  Progress progress_;
  RunVerifier::Ticket ticket_;
};

}  // namespace snake
