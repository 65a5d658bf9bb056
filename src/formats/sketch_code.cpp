#include "formats/sketch_code.h"

#include <algorithm>

#include "content/settings.h"
#include "replay/bits.h"

namespace snake {
namespace {

// The cells are written as stretches of one letter, and most stretches are of this one.
char usualAfter(char previous) { return previous == letter::floor ? letter::wall : letter::floor; }

}  // namespace

std::string encodeSketch(const Sketch& sketch) {
  BitWriter bits;
  bits.writeCount(sketch.grid.width);
  bits.writeCount(sketch.grid.height);
  bits.write(sketch.grid.wraps ? 1 : 0, 1);
  char previous = letter::wall;
  for (std::string_view rest = sketch.letters; !rest.empty();) {
    const char each = rest.front();
    const std::size_t length = std::min(rest.find_first_not_of(each), rest.size());
    bits.writePositive(each == usualAfter(previous) ? 1 : 2 + letter::all.find(each));
    bits.writePositive(length);
    rest.remove_prefix(length);
    previous = each;
  }
  return bits.letters();
}

std::expected<Sketch, Fault> decodeSketch(std::string_view letters) {
  const auto illegal = std::unexpected(Fault::illegal);
  if (!std::ranges::all_of(letters, isCodeLetter)) return illegal;
  BitReader bits(letters);
  Sketch sketch{{bits.readSmallCount(), bits.readSmallCount(), bits.read(1) == 1}, {}};
  if (!sideRange.contains(sketch.grid.width) || !sideRange.contains(sketch.grid.height))
    return illegal;

  char each = letter::wall;
  for (int left = sketch.grid.cellCount(); left > 0;) {
    const auto number = static_cast<std::size_t>(bits.readSmallCount());
    const std::int64_t length = bits.readPositive();
    if (bits.failed() || length > left) return illegal;
    if (number > letter::all.size()) return std::unexpected(Fault::newer);
    each = number == 0 ? usualAfter(each) : letter::all[number - 1];
    sketch.letters.append(static_cast<std::size_t>(length), each);
    left -= static_cast<int>(length);
  }
  const std::optional<Flaw> flaw = flawIn(sketch);
  if (flaw && flaw->cause != LevelError::Cause::noHead) return illegal;
  return sketch;
}

std::string encodeDrawing(const Drawing& drawing) {
  return drawing ? encodeSketch(drawing.sketch()) : "";
}

std::expected<Drawing, Fault> decodeDrawing(std::string_view letters) {
  if (letters.empty()) return {};
  const auto sketch = decodeSketch(letters);
  if (!sketch) return std::unexpected(sketch.error());
  if (flawIn(*sketch)) return std::unexpected(Fault::illegal);
  return Drawing(*sketch);
}

}  // namespace snake
