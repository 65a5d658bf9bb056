#include "solver/key_table.h"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

// FNV-1a, stirred. Its top byte picks a shard, and its low bits a slot.
std::uint32_t hashOfKey(std::string_view key) {
  std::uint32_t hash = 0x811c9dc5;
  for (const char byte : key) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193;
  hash = (hash ^ hash >> 15) * 0x9e3779b1;
  return (hash ^ hash >> 16) | 1U << 23;
}

}  // namespace

KeyTable::Id KeyTable::add(std::string_view key) {
  const std::uint32_t hash = hashOfKey(key);
  Shard& shard = shards_[hash >> 24];
  if (4 * shard.used >= 3 * shard.slots.size()) grow(shard);
  Slot& slot = shard.slots[slotFor(shard, hash, key)];
  if (slot.hash == 0) {
    slot = {hash, static_cast<Id>(size())};
    ++shard.used;
    store(key);
  }
  return slot.id;
}

std::optional<KeyTable::Id> KeyTable::find(std::string_view key) const {
  const std::uint32_t hash = hashOfKey(key);
  const Shard& shard = shards_[hash >> 24];
  if (shard.used == 0) return std::nullopt;
  const Slot& slot = shard.slots[slotFor(shard, hash, key)];
  return slot.hash != 0 ? std::optional(slot.id) : std::nullopt;
}

std::string_view KeyTable::operator[](Id id) const {
  const auto [page, start, length] = keys_[id];
  return std::string_view(pages_[page]).substr(start, length);
}

std::size_t KeyTable::slotFor(const Shard& shard, std::uint32_t hash, std::string_view key) const {
  for (std::size_t probe = hash;; ++probe) {
    const std::size_t index = probe & (shard.slots.size() - 1);
    const Slot& slot = shard.slots[index];
    if (slot.hash == 0 || (slot.hash == hash && (*this)[slot.id] == key)) return index;
  }
}

void KeyTable::grow(Shard& shard) {
  const std::size_t size = std::max<std::size_t>(8, 2 * shard.slots.size());
  const std::vector<Slot> old = std::exchange(shard.slots, std::vector<Slot>(size));
  bytes_ += (size - old.size()) * sizeof(Slot);
  for (const Slot& slot : old) {
    if (slot.hash != 0) shard.slots[slotFor(shard, slot.hash, (*this)[slot.id])] = slot;
  }
}

void KeyTable::store(std::string_view key) {
  constexpr std::size_t pageBytes = 60'000;
  if (pages_.empty() || pages_.back().size() + key.size() > pageBytes) {
    const std::size_t room = std::max(pageBytes, key.size());
    pages_.emplace_back().reserve(room);
    bytes_ += room;
  }
  keys_.add({static_cast<std::uint16_t>(pages_.size() - 1),
             static_cast<std::uint16_t>(pages_.back().size()),
             static_cast<std::uint32_t>(key.size())});
  pages_.back() += key;
}

}  // namespace snake
