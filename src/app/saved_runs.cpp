#include "app/saved_runs.h"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/run_code.h"
#include "formats/text.h"

namespace snake {
namespace {

constexpr std::size_t mostSlots = 4;

// Ordinary storage takes a write as the page closes, but is slow to reach the disk. The backup is
// the reverse. So a run goes to both, and the one that got further is used.
constexpr std::array<const char*, 2> shelves{"", "backup."};

constexpr char ghostMark = ';';

std::expected<SavedRun, Fault> decodeSave(std::string_view text) {
  auto run = decodeRun(text);
  if (!run) return std::unexpected(run.error());
  const std::size_t mark = text.find(ghostMark);
  if (mark == std::string_view::npos) return SavedRun{std::move(*run), std::nullopt};
  auto ghost = decodeRun(text.substr(mark + 1));
  if (!ghost) return std::unexpected(ghost.error());
  return SavedRun{std::move(*run), std::move(*ghost)};
}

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

std::optional<SavedRun> SavedRuns::load(const Slot& slot) {
  std::optional<SavedRun> furthest;
  for (const char* shelf : shelves) {
    auto saved = vault_.load(shelf + slot.name(), decodeSave);
    if (saved && (!furthest || saved->run.steps > furthest->run.steps)) furthest = std::move(saved);
  }
  return furthest;
}

std::optional<SavedRun> SavedRuns::offer() {
  for (const Slot& slot : slotsLatestFirst()) {
    if (!acceptsAnyAddress_ && slot.address != address_) continue;
    if (auto saved = load(slot)) {
      offered_ = slot;
      return saved;
    }
  }
  return std::nullopt;
}

void SavedRuns::setGhost(const Run* ghost) {
  ghostSuffix_ = ghost != nullptr ? ghostMark + encodeRun(*ghost) : "";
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
  const std::string text = encodeRun(run) + ghostSuffix_;
  for (const char* shelf : shelves) vault_.write(shelf + slot.name(), text);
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
