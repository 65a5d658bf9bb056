#include "app/storage/version1_saves.h"

#include <algorithm>

#include "formats/text.h"

namespace snake {
namespace {

// It was stored as "unfinished.NUMBER.ADDRESS", numbered by recency.
struct Slot {
  std::string name;
  std::uint32_t number;
  bool isOffered;
  Version1Save save;
};

std::vector<Slot> slotsIn(Store& store, const std::string& gameAskedFor) {
  std::vector<Slot> slots;
  for (const std::string prefix : {"unfinished.", "backup.unfinished."}) {
    for (const std::string& name : store.namesStartingWith(prefix)) {
      const auto parts = split(std::string_view(name).substr(prefix.size()), ".");
      const auto number = parts.size() == 2 ? numberFrom<std::uint32_t>(parts[0]) : std::nullopt;
      auto save = number ? store.load(name, decodeVersion1Save) : std::nullopt;
      if (!number || !save) continue;
      const bool isOffered = gameAskedFor.empty() || parts[1] == checksumOf(gameAskedFor);
      slots.push_back({name, *number, isOffered, std::move(*save)});
    }
  }
  return slots;
}

}  // namespace

std::optional<LeftByVersion1> latestVersion1Save(Store& store, const std::string& gameAskedFor) {
  const std::vector<Slot> slots = slotsIn(store, gameAskedFor);
  const auto latest = std::ranges::max_element(
      slots, {}, [](const Slot& slot) { return std::pair{slot.isOffered, slot.number}; });
  if (latest == slots.end() || !latest->isOffered) return std::nullopt;

  LeftByVersion1 left{latest->save, {}};
  for (const Slot& slot : slots) {
    if (slot.save.run.passedThrough(left.save.run)) left.save = slot.save;
  }
  for (const Slot& slot : slots) {
    if (left.save.run.passedThrough(slot.save.run)) left.names.push_back(slot.name);
  }
  return left;
}

}  // namespace snake
