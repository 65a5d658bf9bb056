#include "content/typed_word.h"

#include <algorithm>
#include <array>
#include <utility>

namespace snake {

std::string tidied(std::string_view text) {
  using Swap = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Swap, 7> swaps{{{"×", "x"},
                                       {"*", "x"},
                                       {"，", ","},
                                       {"、", ","},
                                       {"\u00a0", ""},
                                       {"\u3000", ""},
                                       {"\ufeff", ""}}};
  std::string clean;
  while (!text.empty()) {
    const auto swap =
        std::ranges::find_if(swaps, [&](const Swap& each) { return text.starts_with(each.first); });
    if (swap != swaps.end()) {
      clean += swap->second;
      text.remove_prefix(swap->first.size());
      continue;
    }
    const char letter = text.front();
    text.remove_prefix(1);
    if (static_cast<unsigned char>(letter) <= ' ') continue;
    clean += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return clean;
}

}  // namespace snake
