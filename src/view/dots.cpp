#include "view/dots.h"

namespace snake {

Dots nthOf(std::span<const std::string_view> rows, std::size_t number) {
  return {rows, (rows.size() + 1) * number};
}

void drawDots(const Pen& pen, const Dots& dots, Vec centre, float width, Colour colour) {
  const auto side = static_cast<float>(dots.rows.size());
  const auto cornerAt = [&](std::size_t column, float row) {
    return centre + (dots.up.toTheRight() * (static_cast<float>(column) - side / 2) -
                     dots.up * (row - side / 2)) *
                        (width / side);
  };
  float y = 0;
  for (const std::string_view line : dots.rows) {
    const std::string_view row = line.substr(dots.firstColumn, dots.rows.size());
    for (std::size_t from = row.find('#'); from != std::string_view::npos;) {
      const std::size_t to = std::min(row.find('.', from), row.size());
      pen.fill(Box::between(cornerAt(from, y), cornerAt(to, y + 1)), colour);
      from = row.find('#', to);
    }
    ++y;
  }
}

}  // namespace snake
