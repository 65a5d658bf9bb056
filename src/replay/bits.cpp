#include "replay/bits.h"

#include <algorithm>
#include <array>
#include <limits>

namespace snake {
namespace {

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

constexpr auto letterValues = [] {
  std::array<std::uint8_t, 256> values{};
  values.fill(alphabet.size());
  for (std::size_t value = 0; value < alphabet.size(); ++value) {
    values[static_cast<std::uint8_t>(alphabet[value])] = static_cast<std::uint8_t>(value);
  }
  return values;
}();

std::size_t lettersFor(int bitCount) {
  return static_cast<std::size_t>((bitCount + bitsPerLetter - 1) / bitsPerLetter);
}

int shiftOfBit(int position) { return bitsPerLetter - 1 - position % bitsPerLetter; }

}  // namespace

char letterFor(unsigned value) { return alphabet[value]; }
unsigned valueOfLetter(char letter) { return letterValues[static_cast<std::uint8_t>(letter)]; }
bool isCodeLetter(char letter) { return valueOfLetter(letter) < alphabet.size(); }

BitWriter::BitWriter(std::string_view letters, int bitCount)
    : letters_(letters.substr(0, lettersFor(bitCount))), bitCount_(bitCount) {
  if (letters_.empty()) return;
  const int unused = shiftOfBit(bitCount - 1);
  letters_.back() = letterFor(valueOfLetter(letters_.back()) >> unused << unused);
}

void BitWriter::write(std::uint64_t value, int bitCount) {
  while (bitCount > 0) {
    if (bitCount_ % bitsPerLetter == 0) letters_ += letterFor(0);
    const int room = shiftOfBit(bitCount_) + 1;
    const int taken = std::min(room, bitCount);
    bitCount -= taken;
    bitCount_ += taken;
    const auto bits = static_cast<unsigned>(bitCount < 64 ? value >> bitCount : 0) % (1U << taken);
    letters_.back() = letterFor(valueOfLetter(letters_.back()) | bits << (room - taken));
  }
}

unsigned BitReader::readBit() {
  const auto index = static_cast<std::size_t>(position_ / bitsPerLetter);
  if (index >= letters_.size()) {
    failed_ = true;
    return 0;
  }
  return valueOfLetter(letters_[index]) >> shiftOfBit(position_++) & 1;
}

std::uint64_t BitReader::read(int bitCount) {
  std::uint64_t value = 0;
  for (int bit = 0; bit < bitCount; ++bit) value = value << 1 | readBit();
  return value;
}

std::int64_t BitReader::readPositive() {
  constexpr int widestNumber = 48;
  for (int width = 0; width < widestNumber; ++width) {
    if (readBit() == 1) return static_cast<std::int64_t>(std::uint64_t{1} << width | read(width));
  }
  failed_ = true;
  return 1;
}

int BitReader::readSmallCount() {
  return static_cast<int>(std::min<std::int64_t>(readCount(), std::numeric_limits<int>::max()));
}

std::string_view BitReader::rest() const { return letters_.substr(lettersFor(position_)); }

}  // namespace snake
