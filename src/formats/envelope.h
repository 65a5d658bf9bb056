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

// Of a code, and of the link, paste or file that carries codes.
inline constexpr std::size_t maxCodeLetters = 4'000'000;
inline constexpr std::size_t maxTextBytes = 6'000'000;

// Each kind has versions of its own.
struct CodeKind {
  char letter;
  int latestVersion;
};

inline constexpr CodeKind runKind{'S', 2};
inline constexpr CodeKind recordKind{'R', 2};
inline constexpr CodeKind saveKind{'U', 2};
inline constexpr CodeKind levelKind{'L', 2};

struct Opened {
  int version = 0;
  std::string_view contents;
  std::string_view code;  // the whole of it
};

std::string sealed(CodeKind kind, int version, std::string_view contents);

// The code must start the text; whatever follows it is ignored.
std::expected<Opened, Fault> unsealed(CodeKind kind, std::string_view text);

// Whether the text starts as a code of any version does. Other text very seldom passes.
bool hasHeader(CodeKind kind, std::string_view text);

// Of the contents. The text must have a header.
std::size_t claimedLength(std::string_view text);

// It has no letter that a chat app would trim from the end of a link.
inline constexpr std::size_t checksumLetters = 6;
std::string checksumOf(std::string_view text);
std::uint32_t hashOf(std::string_view text);

}  // namespace snake
