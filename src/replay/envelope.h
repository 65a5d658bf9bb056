// The wrapper round every stored or shared code: kind, version, length and checksum.
#pragma once

#include <array>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

namespace snake {

enum class Fault : std::uint8_t {
  unrecognised,
  cutOff,
  altered,
  newer,
  tooLarge,
  tooLong,
  illegal
};
inline constexpr std::array<std::string_view, 7> faultNames{
    "unrecognised", "cut_off", "altered", "newer", "too_large", "too_long", "illegal"};

inline constexpr int formatVersion = 1;

// Of a code, and of the link, paste or file that carries codes.
inline constexpr std::size_t maxCodeLetters = 4'000'000;
inline constexpr std::size_t maxTextBytes = 6'000'000;

enum class CodeKind : char { run = 'S', record = 'R' };

std::string sealed(CodeKind kind, std::string_view contents);

// The code must start the text; whatever follows it is ignored.
std::expected<std::string_view, Fault> unsealed(CodeKind kind, std::string_view text);

// Six letters, none of which a chat app would trim from the end of a link.
std::string checksumOf(std::string_view text);

}  // namespace snake
