#include "content/text_lines.h"

#include <algorithm>
#include <array>
#include <utility>

namespace snake {
namespace {

constexpr std::array<std::string_view, 6> blanks{" ", "\t", "\u00a0", "\u3000", "\u200b", "\ufeff"};

// A head that faces right is never followed by a space, so "> " is always a quote mark.
Excerpt unquoted(Excerpt line) {
  while (line.text.starts_with('>')) {
    const Excerpt rest = line.from(std::min(line.text.find_first_not_of('>'), line.text.size()));
    if (!rest.text.empty() && rest.trimmed().column == rest.column) break;
    line = rest.trimmed();
  }
  return line;
}

}  // namespace

int charactersIn(std::string_view text) {
  return static_cast<int>(
      std::ranges::count_if(text, [](unsigned char byte) { return byte >> 6 != 2; }));
}

Excerpt Excerpt::from(std::size_t offset) const {
  return {text.substr(offset), line, column + charactersIn(text.substr(0, offset))};
}

Excerpt Excerpt::trimmed() const {
  Excerpt rest = *this;
  for (std::size_t before = 0; std::exchange(before, rest.text.size()) != rest.text.size();) {
    for (const std::string_view blank : blanks) {
      if (rest.text.starts_with(blank)) rest = rest.from(blank.size());
      if (rest.text.ends_with(blank)) rest.text.remove_suffix(blank.size());
    }
  }
  return rest;
}

Excerpt takeLine(std::string_view& text, int number) {
  const auto endsLine = [](char each) { return each == '\r' || each == '\n'; };
  const std::string_view whole(text.begin(), std::ranges::find_if(text, endsLine));
  text.remove_prefix(whole.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  // No editor counts a byte-order mark as a column.
  Excerpt line = unquoted(Excerpt{whole, number, whole.starts_with("\ufeff") ? 0 : 1}.trimmed());
  if (line.text.starts_with("```")) line.text = {};
  return line;
}

}  // namespace snake
