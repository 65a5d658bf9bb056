// The Workshop's palette. Each brush paints a letter of level text, and some have a choice of them.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

// It paints nothing: dragging with it moves a board that is zoomed in.
inline constexpr char handBrush = ' ';

class Brushes {
 public:
  // The first letter of each is the one that it paints.
  const std::vector<std::string>& all() const { return brushes_; }
  int chosen() const { return static_cast<int>(chosen_); }
  char letter() const { return brushes_[chosen_].front(); }

  // Choosing the one in hand moves on to its next letter.
  void choose(int number) {
    const auto wanted = static_cast<std::size_t>(number) % brushes_.size();
    std::string& letters = brushes_[wanted];
    if (wanted == chosen_) std::ranges::rotate(letters, letters.begin() + 1);
    chosen_ = wanted;
  }

 private:
  std::vector<std::string> brushes_{"#",   ".",    ">m",   "*g", "@", "t",  "abc",
                                    "ABC", "RDLU", "lurd", "$",  "_", "Xx", {handBrush}};
  std::size_t chosen_ = 0;
};

}  // namespace snake
