// A list that grows a page at a time. A vector would stop to copy itself, and drop a frame.
#pragma once

#include <cstddef>
#include <vector>

namespace snake {

template <class Item>
class Paged {
 public:
  std::size_t size() const { return size_; }
  std::size_t bytes() const { return pages_.size() * pageSize * sizeof(Item); }

  Item& operator[](std::size_t index) { return pages_[index / pageSize][index % pageSize]; }
  const Item& operator[](std::size_t index) const {
    return pages_[index / pageSize][index % pageSize];
  }

  void add(const Item& item) {
    if (size_++ % pageSize == 0) pages_.emplace_back().reserve(pageSize);
    pages_.back().push_back(item);
  }

 private:
  static constexpr std::size_t pageSize = 4096;

  std::vector<std::vector<Item>> pages_;
  std::size_t size_ = 0;
};

}  // namespace snake
