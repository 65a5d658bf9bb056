#include "app/saved_runs.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.h"

namespace snake {
namespace {

constexpr std::size_t mostSlots = 4;

// Ordinary storage takes a write as the page closes, but is slow to reach the disk. The backup is
// the reverse. So a run goes to both, and the one that got further is used.
constexpr std::array<const char*, 2> shelves{"", "backup."};

}  // namespace

SavedRuns::SavedRuns(Vault& vault, const std::string& gameAskedFor)
    : vault_(vault), address_(checksumOf(gameAskedFor)), acceptsAnyAddress_(gameAskedFor.empty()) {}

std::vector<SavedRuns::Slot> SavedRuns::slotsLatestFirst() {
  std::vector<Slot> slots;
  for (const std::string shelf : shelves) {
    for (const std::string& name : vault_.namesStartingWith(shelf + "unfinished.")) {
      const auto parts = split(std::string_view(name).substr(shelf.size()), ".");
      const auto number = parts.size() == 3 ? numberFrom<std::uint32_t>(parts[1]) : std::nullopt;
      if (!number) continue;
      const Slot slot{*number, std::string(parts[2])};
      if (std::ranges::count(slots, slot) > 0) continue;
      slots.insert(std::ranges::lower_bound(slots, slot.number, std::greater{}, &Slot::number),
                   slot);
    }
  }
  return slots;
}

std::optional<Run> SavedRuns::load(const Slot& slot) {
  std::optional<Run> furthest;
  for (const char* shelf : shelves) {
    auto run = vault_.load(shelf + slot.name(), decodeRun);
    if (run && (!furthest || run->steps > furthest->steps)) furthest = std::move(run);
  }
  return furthest;
}

std::optional<Run> SavedRuns::offer() {
  for (const Slot& slot : slotsLatestFirst()) {
    if (!acceptsAnyAddress_ && slot.address != address_) continue;
    if (auto run = load(slot)) {
      offered_ = slot;
      return run;
    }
  }
  return std::nullopt;
}

void SavedRuns::save(const Run& run) {
  if (own_) {
    write(*own_, run);
  } else {
    saveAsLatest(run);
  }
}

void SavedRuns::saveAsLatest(const Run& run) {
  std::vector<Slot> slots = slotsLatestFirst();
  Slot latest{slots.empty() ? 0 : slots.front().number, address_};
  if (own_ != latest) {
    ++latest.number;
    if (own_) std::erase(slots, *own_);
    discard();
    for (; slots.size() >= mostSlots; slots.pop_back()) {
      if (load(slots.back())) remove(slots.back());
    }
    own_ = latest;
  }
  write(latest, run);
}

void SavedRuns::write(const Slot& slot, const Run& run) {
  const std::string code = encodeRun(run);
  for (const char* shelf : shelves) vault_.write(shelf + slot.name(), code);
}

void SavedRuns::discard() {
  if (const auto slot = std::exchange(own_, std::nullopt)) remove(*slot);
}

void SavedRuns::setAside() {
  const auto refuse = [](std::string_view) {
    return std::expected<Run, Fault>(std::unexpect, Fault::illegal);
  };
  for (const char* shelf : shelves) vault_.load(shelf + offered_.name(), refuse);
}

void SavedRuns::remove(const Slot& slot) {
  for (const char* shelf : shelves) vault_.remove(shelf + slot.name());
}

}  // namespace snake
