#include "content/drawing.h"

#include <cassert>
#include <tuple>

namespace snake {

Drawing::Drawing(const Sketch& sketch)
    : parts_(std::make_shared<const Parts>(Parts{sketch, levelIn(sketch)})) {
  assert(!flawIn(sketch));
}

std::strong_ordering Drawing::operator<=>(const Drawing& other) const {
  if (parts_ == other.parts_ || !*this || !other)
    return static_cast<bool>(*this) <=> static_cast<bool>(other);
  const auto keyOf = [](const Sketch& each) {
    return std::tie(each.grid.width, each.grid.wraps, each.letters);
  };
  return keyOf(sketch()) <=> keyOf(other.sketch());
}

}  // namespace snake
