#include "platform/readouts.h"

#include <ranges>

namespace snake {
namespace {

template <class Item>
Bytes viewOf(const std::vector<Item>& items) {
  return Bytes(val(emscripten::typed_memory_view(
      items.size() * sizeof(Item), reinterpret_cast<const std::uint8_t*>(items.data()))));
}

template <class Items, class Cell = std::identity>
Bytes cellsOf(const Items& items, Cell cellOf = {}) {
  static std::vector<std::uint8_t> bytes;
  bytes.clear();
  for (const auto& item : items) {
    const Point cell = std::invoke(cellOf, item);
    bytes.push_back(static_cast<std::uint8_t>(cell.x));
    bytes.push_back(static_cast<std::uint8_t>(cell.y));
  }
  return viewOf(bytes);
}

Seat ownSeatIn(const App& app) { return app.shown().run().deal.settings.ownSeat(); }

}  // namespace

Snapshot snapshotOf(const App& app) {
  const Game& game = app.shown().game();
  const Seat own = ownSeatIn(app);
  return {app.shown().phase(),
          game.end(own),
          game.steps(),
          game.score(own),
          game.board().grid().width,
          game.board().grid().height,
          game.intervalMs(),
          game.heading(own),
          app.shown().run().assisted,
          rivalsOn(game.board(), own),
          piecesOn(game.board())};
}

Bytes bodyOf(const App& app) {
  const Snake& snake = app.shown().game().board().snake(ownSeatIn(app));
  return cellsOf(std::views::iota(0, snake.length()), [&](int index) { return snake.cell(index); });
}

Bytes foodOf(const App& app) { return cellsOf(app.shown().game().board().food(), &Food::cell); }
Bytes wallsOf(const App& app) { return cellsOf(app.shown().game().board().walls()); }

Bytes previewPixels(Engine& engine, const MenuEntry& entry, int sidePx) {
  static std::vector<Colour> pixels;
  const auto picture = previewOf(entry, engine.app().preferences(), engine.theme(), sidePx);
  pixels = picture ? engine.screen().pixelsOf(*picture, sidePx) : std::vector<Colour>();
  return viewOf(pixels);
}

}  // namespace snake
