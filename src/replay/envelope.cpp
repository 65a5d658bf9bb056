#include "replay/envelope.h"

#include <algorithm>
#include <utility>

#include "replay/bits.h"

namespace snake {
namespace {

// Kind, version, four letters of length, and one that guards the length.
constexpr std::size_t lengthAt = 2;
constexpr std::size_t lengthLetters = 4;
constexpr std::size_t headerLetters = lengthAt + lengthLetters + 1;
constexpr std::size_t checksumLetters = 6;

// Tells a changed length from a missing end.
char guardFor(std::string_view length) {
  unsigned sum = 0;
  for (const char letter : length) sum += valueOfLetter(letter);
  return letterFor(sum % 64);
}

}  // namespace

std::string checksumOf(std::string_view text) {
  std::uint32_t hash = 0x811c9dc5;  // FNV-1a
  for (const char letter : text) hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x01000193;
  std::string letters;
  for (; letters.size() < checksumLetters; hash >>= 5) letters += letterFor(hash & 31);
  return letters;
}

std::string sealed(CodeKind kind, std::string_view contents) {
  BitWriter length;
  length.write(contents.size(), lengthLetters * bitsPerLetter);
  std::string code{std::to_underlying(kind), '0' + formatVersion};
  code.reserve(headerLetters + contents.size() + checksumLetters);
  code.append(length.letters()).append(1, guardFor(length.letters())).append(contents);
  code += checksumOf(code);
  return code;
}

std::expected<std::string_view, Fault> unsealed(CodeKind kind, std::string_view text) {
  using enum Fault;
  if (text.size() < lengthAt || text[0] != std::to_underlying(kind) || text[1] < '1' ||
      text[1] > '9') {
    return std::unexpected(unrecognised);
  }
  if (text[1] > '0' + formatVersion) return std::unexpected(newer);
  if (text.size() < headerLetters) return std::unexpected(cutOff);

  const std::string_view lengthText = text.substr(lengthAt, lengthLetters);
  if (text[headerLetters - 1] != guardFor(lengthText)) return std::unexpected(altered);
  const auto length =
      static_cast<std::size_t>(BitReader(lengthText).read(lengthLetters * bitsPerLetter));
  if (length > maxCodeLetters) return std::unexpected(tooLarge);
  if (text.size() < headerLetters + length + checksumLetters) return std::unexpected(cutOff);

  const std::string_view checked = text.substr(0, headerLetters + length);
  if (text.substr(checked.size(), checksumLetters) != checksumOf(checked) ||
      !std::ranges::all_of(checked, isCodeLetter)) {
    return std::unexpected(altered);
  }
  return checked.substr(headerLetters);
}

}  // namespace snake
