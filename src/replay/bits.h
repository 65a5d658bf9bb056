// A stream of bits, held as the URL-safe letters that it is shared in: six bits to a letter.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace snake {

inline constexpr int bitsPerLetter = 6;

char letterFor(unsigned value);
bool isCodeLetter(char letter);
unsigned valueOfLetter(char letter);

class BitWriter {
 public:
  BitWriter() = default;

  // Carries on after the first bitCount bits of the letters.
  BitWriter(std::string_view letters, int bitCount);

  // The highest bit goes first.
  void write(std::uint64_t value, int bitCount);

  // Elias gamma code: short for small numbers, which must be at least 1.
  void writePositive(std::uint64_t value) { write(value, 2 * (64 - std::countl_zero(value)) - 1); }
  void writeCount(std::int64_t count) { writePositive(static_cast<std::uint64_t>(count) + 1); }

  const std::string& letters() const { return letters_; }

 private:
  std::string letters_;
  int bitCount_ = 0;
};

// Reading past the end gives zeros and sets failed(), so that a caller need check only once.
class BitReader {
 public:
  explicit BitReader(std::string_view letters, int position = 0)
      : letters_(letters), position_(position) {}

  std::uint64_t read(int bitCount);
  std::int64_t readPositive();
  std::int64_t readCount() { return readPositive() - 1; }

  // A count above the largest int reads as that int, which every limit refuses.
  int readSmallCount();

  int position() const { return position_; }
  bool failed() const { return failed_; }

  // The letters after the one being read.
  std::string_view rest() const;

 private:
  unsigned readBit();

  std::string_view letters_;
  int position_;
  bool failed_ = false;
};

}  // namespace snake
