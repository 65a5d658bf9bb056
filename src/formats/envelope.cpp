#include "formats/envelope.h"

#include <algorithm>

#include "replay/bits.h"

namespace snake {
namespace {

// Kind, version, four letters of length, and one that guards the length.
constexpr std::size_t lengthAt = 2;
constexpr std::size_t lengthLetters = 4;
constexpr std::size_t headerLetters = lengthAt + lengthLetters + 1;

// Tells a changed length from a missing end.
char guardFor(std::string_view length) {
  unsigned sum = 0;
  for (const char letter : length) sum += valueOfLetter(letter);
  return letterFor(sum % 64);
}

bool namesKind(CodeKind kind, std::string_view text) {
  return text.size() >= lengthAt && text[0] == kind.letter && text[1] >= '1' && text[1] <= '9';
}

}  // namespace

std::uint32_t hashOf(std::string_view text) {
  std::uint32_t hash = 0x811c9dc5;  // FNV-1a
  for (const char letter : text) hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x01000193;
  return hash;
}

std::string checksumOf(std::string_view text) {
  std::string letters;
  for (std::uint32_t hash = hashOf(text); letters.size() < checksumLetters; hash >>= 5)
    letters += letterFor(hash & 31);
  return letters;
}

std::string sealed(CodeKind kind, int version, std::string_view contents) {
  BitWriter length;
  length.write(contents.size(), lengthLetters * bitsPerLetter);
  std::string code{kind.letter, static_cast<char>('0' + version)};
  code.reserve(headerLetters + contents.size() + checksumLetters);
  code.append(length.letters()).append(1, guardFor(length.letters())).append(contents);
  code += checksumOf(code);
  return code;
}

bool hasHeader(CodeKind kind, std::string_view text) {
  return namesKind(kind, text) && text.size() >= headerLetters &&
         text[headerLetters - 1] == guardFor(text.substr(lengthAt, lengthLetters));
}

std::size_t claimedLength(std::string_view text) {
  return static_cast<std::size_t>(
      BitReader(text.substr(lengthAt, lengthLetters)).read(lengthLetters * bitsPerLetter));
}

std::expected<Opened, Fault> unsealed(CodeKind kind, std::string_view text) {
  using enum Fault;
  if (!namesKind(kind, text)) return std::unexpected(unrecognised);
  const int version = text[1] - '0';
  if (version > kind.latestVersion) return std::unexpected(newer);
  if (text.size() < headerLetters) return std::unexpected(cutOff);
  if (!hasHeader(kind, text)) return std::unexpected(altered);

  const std::size_t length = claimedLength(text);
  if (length > maxCodeLetters) return std::unexpected(tooLarge);
  if (text.size() < headerLetters + length + checksumLetters) return std::unexpected(cutOff);

  const std::string_view checked = text.substr(0, headerLetters + length);
  if (text.substr(checked.size(), checksumLetters) != checksumOf(checked) ||
      !std::ranges::all_of(checked, isCodeLetter)) {
    return std::unexpected(altered);
  }
  return Opened{version, checked.substr(headerLetters),
                text.substr(0, checked.size() + checksumLetters)};
}

}  // namespace snake
