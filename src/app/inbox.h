// Whatever comes from outside, or out of storage: it is recognised, checked, and handed to a mode.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "app/modes.h"
#include "app/storage/level_import.h"
#include "app/storage/record_import.h"

namespace snake {

class Inbox {
 public:
  Inbox(Services& services, Modes& modes);

  // A link, a code or level text, or the text of a file of any of them or of records.
  void open(std::string_view text);
  // The address's fragment, which may be about anything.
  void openFragment(std::string_view fragment);
  void importFile(std::string_view text);

  void watch(Run run, std::optional<Signature> sender);
  // Records go by the checksum of their run's code.
  void watchRecord(std::string_view id);
  void raceRecord(std::string_view id);

  // Something is being checked that will then take the board.
  bool isOpening() const { return opening_ || levels_.isReceiving(); }
  std::optional<int> percentImported() const { return records_.percentDone(); }
  void cancel();

 private:
  // Each returns whether the text is of its kind, sound or not.
  bool openRun(std::string_view text);
  bool openFile(std::string_view text);
  bool openLevelLink(std::string_view text);

  void openLevels(const std::vector<NamedLevel>& levels);
  void refuse(std::string_view text, const LevelError& asLevelText);
  void merge(RecordsFile file);
  std::optional<Run> runOfRecord(std::string_view id);
  void check(Run run, std::function<void(Replay)> then);

  Services& services_;
  Modes& modes_;
  RecordImport records_;
  LevelImport levels_;
  RunVerifier::Ticket opening_;  // of the run that is about to be watched or raced
};

}  // namespace snake
