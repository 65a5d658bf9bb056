#include "content/drawing.h"

#include <cassert>
#include <tuple>

namespace snake {

Drawing::Drawing(const Sketch& sketch)
    : parts_(std::make_shared<const Parts>(Parts{sketch, levelIn(sketch)})) {
  assert(!flawIn(sketch));
}

std::strong_ordering Drawing::operator<=>(const Drawing& other) const {
  if (parts_ == other.parts_) return std::strong_ordering::equal;
  if (!parts_ || !other) return parts_ ? std::strong_ordering::greater : std::strong_ordering::less;
  const auto keyOf = [](const Sketch& each) {
    return std::tie(each.grid.width, each.grid.wraps, each.letters);
  };
  return keyOf(sketch()) <=> keyOf(other.sketch());
}

}  // namespace snake
