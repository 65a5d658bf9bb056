#include "view/preview.h"

#include "formats/options.h"
#include "formats/sketch_code.h"
#include "view/figure_art.h"
#include "view/painter.h"
#include "view/palette.h"
#include "view/showcase.h"
#include "view/skin.h"

namespace snake {
namespace {

struct Shot {
  Game game;
  Look look;
  std::optional<Box> closeUp{};  // a square, in cells; without it, the whole board and its frame
  int caption = 0;
  int level = freePlay;
};

Shot shotOfGoal(int goal, const Look& look) {
  constexpr int nearlyFillsTheSmallestBoard = 31;
  constexpr int mostShown = 100;
  if (goal == fillTheBoard) return {coiledAfter(nearlyFillsTheSmallestBoard), look};
  return {.game = coiledAfter(std::min(goal, mostShown)), .look = look, .caption = goal};
}

std::optional<Shot> closeUpOf(const OptionValue& entry, const Look& look) {
  Preferences restyled{.look = look};
  if (!optionNamed(entry.name)->assign(restyled, entry.value)) return std::nullopt;
  const Game game = portrait();
  const Vec fruit = Vec::of(game.board().food().front().cell) + Vec{0.5F, 0.5F};
  return Shot{game, restyled.look,
              entry.name == "fruit" ? Box::around(fruit, 0.64F) : Box{{0.8F, 0.8F}, {4.2F, 4.2F}}};
}

std::optional<Shot> shotOf(const Deal& deal, const Look& look) {
  return Shot{.game = gameOf(deal), .look = look, .level = deal.settings.level};
}

std::optional<Shot> shotOf(const Brush& brush, const Look& look) {
  constexpr Point middle{3, 3};
  Sketch sketch{{7, 7}};
  sketch.put(middle, brush.letter);
  const bool isTwin = brush.letter == letter::twin;
  if (isTwin) sketch.put({0, 0}, letter::heads[std::to_underlying(Direction::left)]);
  const bool isSnake = isTwin || letter::heads.contains(brush.letter);
  for (int x = 0; isSnake && x < middle.x; ++x) sketch.put({x, middle.y}, letter::body);
  const Vec centre = Vec::of(middle) + Vec{isSnake ? 0.1F : 0.5F, 0.5F};
  return Shot{stillOf(sketch), look, Box::around(centre, isSnake ? 1.05F : 0.64F)};
}

std::optional<Shot> shotOf(const OptionValue& entry, const Look& look) {
  const auto [name, value] = entry;
  if (name == "drawing") {
    const auto sketch = decodeSketch(value);
    return sketch ? std::optional(Shot{stillOf(*sketch), look}) : std::nullopt;
  }
  // Its value here is the number of a seat's look.
  if (name == "snakes") {
    const Seat number = numberFrom<Seat>(value).value_or(0) % mostSeats;
    return Shot{portrait(), lookOfSeat(look, number), Box{{0.8F, 0.8F}, {4.2F, 4.2F}}};
  }
  if (name == "hue" || name == "pattern" || name == "fruit") return closeUpOf(entry, look);
  if (name != "preset" && name != "maze" && name != "twists" && name != "goal") return std::nullopt;
  const int side = name == "maze" ? 12 : 6;
  Settings settings{.width = side, .height = side};
  if (!assignSetting(settings, name, value)) return std::nullopt;
  if (name == "goal") return shotOfGoal(settings.goal, look);
  // What hides part of the board needs room to be seen doing it.
  if (gameOf({settings}).isHidden({0, 0})) settings.width = settings.height = 11;
  // Nothing is set out near the head, and the middle of a small board is near everything.
  Settings fromCorner = settings;
  fromCorner.start = Start::corner;
  if (gameOf({fromCorner}).board().pieces().size() > gameOf({settings}).board().pieces().size())
    settings = fromCorner;
  return Shot{liveliestMoment(settings), look};
}

// The nearest layout with whole pixels to a cell. The picture is then stretched to fit.
Layout layoutOf(const Shot& shot, int sidePx) {
  const Grid& grid = shot.game.board().grid();
  const int marginPx = sidePx / 28;
  const float cells = shot.closeUp ? (shot.closeUp->bottomRight - shot.closeUp->topLeft).x
                                   : static_cast<float>(std::max(grid.width, grid.height));
  const auto cellPx = static_cast<int>(static_cast<float>(sidePx - 2 * marginPx) / cells);
  // Marks that have a least size are meant for a whole screen, and would swamp a small picture.
  constexpr float pixelRatio = 0.4F;
  return {grid.width, grid.height, false, std::max(1, cellPx), marginPx, pixelRatio};
}

// The square that is shown, in the layout's pixels.
Box windowOn(const Shot& shot, const Layout& layout) {
  if (!shot.closeUp) {
    return Box::around(Vec::of({layout.widthPx(), layout.heightPx()}) * 0.5F,
                       ratio(std::max(layout.widthPx(), layout.heightPx()), 2));
  }
  const Vec origin = Vec::of({layout.marginPx, layout.marginPx});
  const auto cellPx = static_cast<float>(layout.cellPx);
  return {origin + shot.closeUp->topLeft * cellPx, origin + shot.closeUp->bottomRight * cellPx};
}

void crop(Picture& picture, const Box& window, int sidePx) {
  const float scale = static_cast<float>(sidePx) / (window.bottomRight.x - window.topLeft.x);
  auto quad = picture.quads.begin();
  for (const auto [isTextured, count] : picture.batches) {
    for (const auto end = quad + count; quad != end; ++quad) {
      for (Vertex& corner : *quad) {
        const Vec exact = (corner.position - window.topLeft) * scale;
        // The software renderer leaves cracks between plain boxes that are not on whole pixels.
        corner.position = isTextured ? exact : Vec{std::round(exact.x), std::round(exact.y)};
      }
    }
  }
}

Picture develop(const Shot& shot, Theme theme, int sidePx) {
  const Layout layout = layoutOf(shot, sidePx);
  const Style style{.layout = layout,
                    .theme = theme,
                    .isBlocky = theme == Theme::lcd || layout.cellPx < 6,
                    .hasDetail = layout.cellPx >= 12};
  const Preferences preferences{.look = shot.look};
  Picture picture;
  paint(picture, {.game = shot.game, .preferences = preferences, .level = shot.level}, style, {});
  if (shot.caption > 0) {
    const Palette& palette = paletteOf(theme);
    drawFigure(Pen(picture, layout, false),
               {shot.caption, false, 0.3F * layout.size().y, palette.eye, palette.pupil},
               layout.size() * 0.5F);
  }

  crop(picture, windowOn(shot, layout), sidePx);
  return picture;
}

}  // namespace

std::optional<Picture> previewOf(const MenuEntry& entry, const Preferences& preferences,
                                 Theme theme, int sidePx) {
  const auto shot =
      std::visit([&](const auto& each) { return shotOf(each, preferences.look); }, entry);
  if (!shot) return std::nullopt;
  // In one ink, every hue would look the same.
  const auto* option = std::get_if<OptionValue>(&entry);
  const bool needsColour = option != nullptr && option->name == "hue";
  return develop(*shot, needsColour && theme == Theme::lcd ? Theme::light : theme, sidePx);
}

}  // namespace snake
