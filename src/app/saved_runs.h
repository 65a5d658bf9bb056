// Unfinished runs, kept for the next visit. Each has a slot of its own, numbered by recency.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/vault.h"
#include "replay/run.h"

namespace snake {

struct SavedRun {
  Run run;
  std::optional<Run> ghost;
};

class SavedRuns {
 public:
  // An address that asks for a game is offered only runs that were left at that same address.
  SavedRuns(Vault& vault, const std::string& gameAskedFor);

  // The latest run that this visit may go on with.
  std::optional<SavedRun> offer();
  // From now on, the offered run's slot is this visit's.
  void adopt() { own_ = offered_; }
  // The offered run turned out not to be a legal game.
  void setAside();

  // The run being raced, or null. It is saved along with every run from now on.
  void setGhost(const Run* ghost);
  void save(const Run& run);
  // As save(), and makes it the run that a reload will offer, whatever other tabs have saved.
  void saveAsLatest(const Run& run);
  // The run has ended, or was given up for another.
  void discard();

 private:
  struct Slot {
    std::uint32_t number = 0;
    std::string address;

    bool operator==(const Slot&) const = default;
    std::string name() const { return "unfinished." + std::to_string(number) + '.' + address; }
  };

  std::vector<Slot> slotsLatestFirst();
  std::optional<SavedRun> load(const Slot& slot);
  void write(const Slot& slot, const Run& run);
  void remove(const Slot& slot);

  Vault& vault_;
  std::string address_;
  bool acceptsAnyAddress_;
  std::string ghostSuffix_;
  Slot offered_;
  std::optional<Slot> own_;
};

}  // namespace snake
