// Numbers strings of bytes from 0, in the order in which they are first seen.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/paged.h"

namespace snake {

// Keys are compared in full, so that no proof rests on a hash.
class KeyTable {
 public:
  using Id = std::uint32_t;

  std::size_t size() const { return keys_.size(); }
  std::size_t bytes() const { return keys_.bytes() + bytes_; }

  // A new key gets the next number, which is the old size.
  Id add(std::string_view key);
  std::optional<Id> find(std::string_view key) const;
  std::string_view operator[](Id id) const;

 private:
  struct Extent {
    std::uint16_t page;
    std::uint16_t start;
    std::uint32_t length;
  };

  struct Slot {
    std::uint32_t hash = 0;  // zero if the slot is empty
    Id id = 0;
  };

  // There are many small tables, so that doubling one is quick.
  struct Shard {
    std::vector<Slot> slots;
    std::size_t used = 0;
  };

  std::size_t slotFor(const Shard& shard, std::uint32_t hash, std::string_view key) const;
  void grow(Shard& shard);
  void store(std::string_view key);

  std::array<Shard, 256> shards_;
  std::vector<std::string> pages_;
  Paged<Extent> keys_;
  std::size_t bytes_ = 0;
};

}  // namespace snake
