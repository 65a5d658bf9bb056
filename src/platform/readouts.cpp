#include "platform/readouts.h"

#include <ranges>

#include "formats/search.h"

namespace snake {
namespace {

template <class Entries, class Text = std::identity>
std::vector<std::string> textsOf(const Entries& entries, Text textOf = {}) {
  std::vector<std::string> texts;
  texts.reserve(entries.size());
  for (const auto& entry : entries) texts.emplace_back(std::invoke(textOf, entry));
  return texts;
}

template <class Items, class Cell = std::identity>
Cells cellsOf(const Items& items, Cell cellOf = {}) {
  static std::vector<std::uint8_t> bytes;
  bytes.clear();
  for (const auto& item : items) {
    const Point cell = std::invoke(cellOf, item);
    bytes.push_back(static_cast<std::uint8_t>(cell.x));
    bytes.push_back(static_cast<std::uint8_t>(cell.y));
  }
  return Cells(emscripten::val(emscripten::typed_memory_view(bytes.size(), bytes.data())));
}

}  // namespace

Limits limits() {
  return {sideRange, intervalRangeMs, smallestMazeSide, maxTextBytes, maxSteps, longestChatLink};
}

std::vector<std::string> menu(const std::string& name) {
  if (const Option* option = optionNamed(name)) return option->menu();
  if (name == "difficulty") return textsOf(difficulties, &Difficulty::name);
  if (name == "pace") return textsOf(paceNames);
  return {};
}

Framing lookOf(Engine& engine) {
  const Layout layout = engine.view().layoutFor(engine.app().frame());
  const Vec head = layout.centreOf(engine.app().shown().game().board().snake().head());
  return {engine.view().themeFor(engine.app().frame()),
          static_cast<float>(layout.widthPx()) / layout.pixelRatio,
          static_cast<float>(layout.heightPx()) / layout.pixelRatio, 2 * head.y <= layout.size().y};
}

std::vector<RecordRow> topTenOf(App& app) {
  std::vector<RecordRow> rows;
  for (const Record& record : app.topTen()) {
    rows.push_back(
        {record.score, record.length, static_cast<int>(record.time.elapsedMs / 1000), record.day});
  }
  return rows;
}

Snapshot snapshotOf(const App& app) {
  const Game& game = app.shown().game();
  return {app.shown().phase(),
          game.end(),
          game.steps(),
          game.score(),
          game.board().grid().width,
          game.board().grid().height,
          game.intervalMs(),
          game.heading(),
          app.shown().run().assisted};
}

Cells bodyOf(const App& app) {
  const Snake& snake = app.shown().game().board().snake();
  return cellsOf(std::views::iota(0, snake.length()), [&](int index) { return snake.cell(index); });
}

Cells foodOf(const App& app) { return cellsOf(app.shown().game().board().food(), &Food::cell); }
Cells wallsOf(const App& app) { return cellsOf(app.shown().game().board().walls()); }

}  // namespace snake
