// Unfinished runs, kept for the next visit. A run has one id in every tab, and whichever tab has
// taken it furthest has the say.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/storage/record_book.h"
#include "app/storage/turn_pages.h"
#include "formats/save_code.h"
#include "formats/text.h"

namespace snake {

// A demo is a run that the autopilot or a script is steering. It gives way to everything else.
enum class Player : std::uint8_t { person, demo };

struct SavedRun {
  Save save;
  Player player{};
  Run run;

  RunId id() const { return save.record.runId; }
};

class SavedRuns {
 public:
  // Of each player.
  static constexpr std::size_t mostKept = 4;

  SavedRuns(Store& store, RecordBook& book) : store_(store), book_(book) {}

  std::optional<SavedRun> find(RunId id);
  // The latest that was left at the address or, from the plain address, any person's.
  std::optional<SavedRun> latest(std::uint32_t address, bool isPlainAddress);
  // How far the run has been saved, which is quicker to ask.
  std::optional<int> stepsOf(RunId id);
  // Whether the run will be there on the next visit.
  bool isKept(RunId id) const;
  std::optional<GhostRun> ghostOf(RunId id);
  // The step at which the run ended or was dropped, in any tab.
  std::optional<int> endOf(RunId id) const;
  // Whether another tab has saved more of the run, or has closed it at that step or later.
  bool isOvertaken(RunId id, int steps);

  // The save's record needs no code, and its list of pages must be up to date.
  void write(Save save, Run run, Player player);
  // The run that a new one pushes out is recorded. False if storage would not take its record.
  bool makeRoom(RunId id, Player player);
  void writeGhost(RunId id, const GhostRun& ghost);

  // The run has ended, or was dropped for another.
  void close(RunId id, int steps);
  void reopen(RunId id);
  // It turned out not to be a legal game.
  void setAside(const SavedRun& saved);

 private:
  // These leave out the turns that are on pages.
  std::optional<SavedRun> glance(const std::string& name, Player player);
  std::optional<SavedRun> glance(RunId id);
  std::vector<SavedRun> latestFirst(Player player);
  // Puts those turns in. If it cannot, the run is no longer offered.
  bool complete(SavedRun& saved);

  TurnPages pagesOf(RunId id, Player player);
  std::vector<Field> endings() const;
  void noteEnding(RunId id, std::optional<int> steps);
  void remove(RunId id);
  void remove(RunId id, Player player);

  Store& store_;
  RecordBook& book_;
};

}  // namespace snake
