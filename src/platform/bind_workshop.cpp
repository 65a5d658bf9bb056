#include "platform/bind_workshop.h"

#include "app/edit/starters.h"
#include "app/level_lists.h"
#include "formats/sketch_code.h"
#include "platform/readouts.h"

namespace snake {
namespace {

using String = const std::string&;

template <auto method, class... Argument>
void tellWorkshop(Engine& engine, Argument... arguments) {
  engine.command([&](App& app) { (app.workshop().*method)(arguments...); });
}

// A pointer's last events may come after the Workshop has shut.
template <auto method, class... Argument>
void edit(Engine& engine, Argument... arguments) {
  engine.nudge([&](App& app) {
    if (Editing* editing = app.editing()) std::invoke(method, *editing, arguments...);
  });
}

void pressBrush(Engine& engine, float x, float y, bool erases) {
  edit<&Editing::press>(engine, engine.view().cellAt({x, y}, engine.app().frame()), erases);
}

void pressBrushAtCursor(Engine& engine, bool erases) {
  edit<&Editing::press>(engine, std::nullopt, erases);
}

void dragBrush(Engine& engine, float x, float y) {
  edit<&Editing::drag>(engine, engine.view().cellAt({x, y}, engine.app().frame()));
}

void resizeDraft(Engine& engine, int width, int height, bool wraps) {
  edit<&Editing::resize>(engine, Grid{width, height, wraps});
}

void pinch(Engine& engine, float fromX, float fromY, float toX, float toY, float factor) {
  engine.command(
      [&](App& app) { engine.view().pinch({fromX, fromY}, {toX, toY}, factor, app.frame()); });
}

void toggleZoom(Engine& engine) {
  engine.command([&](App& app) { engine.view().toggleZoom(app.frame()); });
}

template <auto read>
auto askShelf(Engine& engine) {
  return toScript(read(engine.app().levels()));
}

LevelShare shareDraft(Engine& engine) {
  Editing* editing = engine.app().editing();
  return editing != nullptr ? shareOf(editing->level()) : LevelShare{};
}

Bytes previewOfStarter(Engine& engine, String maze, int sidePx) {
  const std::string drawing = encodeSketch(starterOf(maze, Settings{}.grid()));
  return previewPixels(engine, OptionValue{"drawing", drawing}, sidePx);
}

Bytes previewOfBrush(Engine& engine, String letter, int sidePx) {
  return previewPixels(engine, Brush{letter.front()}, sidePx);
}

}  // namespace

void bindWorkshopReadouts() {
  Readout<LevelTitle>("LevelTitle")
      .field<&LevelTitle::name>("name")
      .field<&LevelTitle::par>("par")
      .field<&LevelTitle::isLevel>("isLevel");
  Readout<WorkshopModel>("Workshop")
      .field<&WorkshopModel::name>("name")
      .field<&WorkshopModel::brushes>("brushes")
      .field<&WorkshopModel::brush>("brush")
      .field<&WorkshopModel::symmetry>("symmetry")
      .field<&WorkshopModel::verdict>("verdict")
      .field<&WorkshopModel::moves>("moves")
      .field<&WorkshopModel::showsAnswer>("showsAnswer")
      .field<&WorkshopModel::cursor>("cursor")
      .field<&WorkshopModel::underCursor>("underCursor");
  Readout<LevelRow>("LevelRow")
      .field<&LevelRow::id>("id")
      .field<&LevelRow::title>("title")
      .field<&LevelRow::drawing>("drawing")
      .field<&LevelRow::size>("size")
      .field<&LevelRow::wasSent>("wasSent")
      .field<&LevelRow::isPlayable>("isPlayable");
  Readout<LevelShare>("LevelShare")
      .field<&LevelShare::code>("code")
      .field<&LevelShare::text>("text");
  bindType<std::vector<LevelRow>>();
}

void bindWorkshop(const emscripten::class_<Engine>& engine) {
  engine.function("chooseBrush", &edit<&Editing::chooseBrush, int>)
      .function("pressBrush", &pressBrush)
      .function("pressBrushAtCursor", &pressBrushAtCursor)
      .function("dragBrush", &dragBrush)
      .function("releaseBrush", &edit<&Editing::release>)
      .function("cancelStroke", &edit<&Editing::cancelStroke>)
      .function("resizeDraft", &resizeDraft)
      .function("renameDraft", &edit<&Editing::rename, String>)
      .function("pinch", &pinch)
      .function("toggleZoom", &toggleZoom)

      .function("startFromMaze", &tellWorkshop<&Workshop::startFromMaze, String>)
      .function("startFromJourney", &tellWorkshop<&Workshop::startFromJourney, int>)
      .function("playKept", &tellWorkshop<&Workshop::playKept, String>)
      .function("editKept", &tellWorkshop<&Workshop::editKept, String>)
      .function("deleteKept", &tellWorkshop<&Workshop::deleteKept, String>)

      .function("keptLevels", &askShelf<keptLevelRows>)
      .function("ownMazes", &askShelf<ownMazeRows>)
      .function("exportLevels", &askShelf<exportLevels>)
      .function("shareDraft", &shareDraft)
      .function("previewStarter", &previewOfStarter)
      .function("previewBrush", &previewOfBrush);
}

}  // namespace snake
