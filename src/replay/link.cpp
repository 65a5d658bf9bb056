#include "replay/link.h"

#include <algorithm>

#include "core/text.h"

namespace snake {

std::string unwrapped(std::string_view text) {
  std::string plain(text);
  std::erase_if(plain, [](unsigned char byte) { return byte <= ' ' || byte > '~' || byte == '>'; });
  return plain;
}

std::expected<Run, Fault> readSharedRun(std::string_view text) {
  if (text.size() > maxTextBytes) return std::unexpected(Fault::tooLarge);
  std::string plain = unwrapped(text);
  // A mail filter escapes the whole link once more.
  for (int pass = 0; pass < 2 && plain.contains('%'); ++pass)
    plain = unwrapped(percentDecoded(plain));

  // Not "#run=": tracking parameters may come between the two.
  constexpr std::string_view name = "run=";
  const auto marker = std::ranges::search(
      plain, name, [](char found, char wanted) { return (found | ('a' - 'A')) == wanted; });
  if (!marker.empty()) plain.erase(plain.begin(), marker.end());

  for (const char ending : {'&', '?', '#'})
    plain.resize(std::min(plain.find(ending), plain.size()));
  std::erase_if(plain, [](char letter) { return !isCodeLetter(letter); });
  if (!marker.empty() && plain.size() < 2) return std::unexpected(Fault::cutOff);
  return decodeRun(plain);
}

}  // namespace snake
