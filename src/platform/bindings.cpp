// The commands and questions that the page may send. The build writes their TypeScript types.
#include <emscripten/bind.h>

#include "app/record_lists.h"
#include "app/setting_notices.h"
#include "app/sharing.h"
#include "platform/bind_readouts.h"
#include "platform/bind_workshop.h"
#include "platform/engine.h"
#include "platform/readouts.h"
#include "view/preview.h"

namespace snake {
namespace {

using String = const std::string&;
EMSCRIPTEN_DECLARE_VAL_TYPE(OptionName);

template <auto method, class... Argument>
void command(Engine& engine, Argument... arguments) {
  engine.command([&](App& app) { (app.*method)(arguments...); });
}

template <auto method, class Enum>
void namedCommand(Engine& engine, const Script<Enum>& name) {
  command<method>(engine, fromScript(name));
}

void choose(Engine& engine, const OptionName& name, String value) {
  command<&App::choose>(engine, name.as<std::string>(), value);
}

void steer(Engine& engine, const Script<Direction>& name, const Script<Device>& device) {
  engine.nudge([&](App& app) {
    const Direction onScreen = fromScript(name);
    // In a replay, left is back however the board is drawn.
    app.steer(app.watching() != nullptr ? onScreen : engine.layout().onBoard(onScreen),
              fromScript(device));
  });
}

void steerByScript(Engine& engine, const Script<Direction>& name) {
  engine.nudge([&](App& app) { app.steerByScript(fromScript(name)); });
}

void reportSteps(Engine& engine, bool isWanted) { engine.host().reportSteps(isWanted); }

template <auto read, class... Argument>
auto askApp(Engine& engine, Argument... arguments) {
  return read(engine.app(), arguments...);
}

template <auto read>
auto askRecords(Engine& engine) {
  return toScript(read(engine.app().records()));
}

// Every later one is pushed.
Model firstModel(Engine& engine) { return engine.app().model(); }

std::vector<Feat> feats(RecordBook& book) { return featsIn(book.everything()); }

Script<std::vector<RecordTable>> titledTables(App& app) {
  std::vector<RecordTable> tables = recordTables(app.records());
  for (RecordTable& table : tables) table.drawing = app.levels().titleOf(table.settings.drawing);
  return toScript(tables);
}

Bytes previewOfOption(Engine& engine, const OptionName& name, String value, int sidePx) {
  return previewPixels(engine, OptionValue{name.as<std::string>(), value}, sidePx);
}

Bytes previewOfLevel(Engine& engine, int number, int sidePx) {
  return previewPixels(engine, Deal{journeyLevel(number)->settingsAt(stepByStep)}, sidePx);
}

Script<std::vector<LevelProgress>> levels(const App& app) {
  return toScript(app.playing().run().journey().levels());
}

Script<std::vector<Notice>> refusals(const App& app) {
  return toScript(refusalsBeside(app.chosenSettings()));
}

Script<std::vector<std::string>> menu(const OptionName& name) {
  return toScript(optionNamed(name.as<std::string>())->menu());
}

Script<std::vector<std::string>> paces() {
  return toScript(std::vector<std::string>(paceNames.begin(), paceNames.end()));
}

// Empty for a speed that has no name.
std::string difficultyOf(String speed) {
  Settings settings;
  std::ignore = assignSetting(settings, "speed", speed);
  const auto found = std::ranges::find(difficulties, settings.speed, &Difficulty::speed);
  return found != difficulties.end() ? std::string(found->name) : "";
}

void bindArguments() {
  emscripten::register_type<Page>(pageType);
  emscripten::register_type<Bytes>("Uint8Array");
  emscripten::register_type<OptionName>(optionNameType().c_str());
  bindType<Action>();
  bindType<Device>();
  bindType<std::vector<RecordTable>>();
  bindType<std::vector<LevelProgress>>();
  bindType<std::vector<Notice>>();
  emscripten::value_object<Arrival>("Arrival")
      .field("query", &Arrival::query)
      .field("fragment", &Arrival::fragment)
      .field("isTouchScreen", &Arrival::isTouchScreen);
  emscripten::value_object<Stage>("Stage")
      .field("width", &Stage::width)
      .field("height", &Stage::height)
      .field("pixelRatio", &Stage::pixelRatio)
      .field("isPortrait", &Stage::isPortrait);
  emscripten::value_object<Surroundings>("Surroundings")
      .field("stage", &Surroundings::stage)
      .field("prefersDark", &Surroundings::prefersDark)
      .field("prefersContrast", &Surroundings::prefersContrast)
      .field("prefersStillness", &Surroundings::prefersStillness);
}

void bindEngine() {
  const emscripten::class_<Engine> engine("Engine");
  bindWorkshop(engine);
  engine.constructor<Page, const Arrival&>()
      .function("canDraw", &Engine::canDraw)
      .function("reopenScreen", &Engine::reopenScreen)
      .function("surround", &Engine::surround)
      .function("reportSteps", &reportSteps)

      .function("perform", &namedCommand<&App::perform, Action>)
      .function("steer", &steer)
      .function("steerByScript", &steerByScript)
      .function("choose", &choose)
      .function("setPace", &namedCommand<&App::setPace, Pace>)
      .function("seek", &command<&App::seek, int>)
      .function("playLevel", &command<&App::playLevel, int>)
      .function("open", &command<&App::open, String>)
      .function("openFragment", &command<&App::openFragment, String>)
      .function("importRecords", &command<&App::importRecords, String>)
      .function("watchRecord", &command<&App::watchRecord, String>)
      .function("raceRecord", &command<&App::raceRecord, String>)
      .function("leave", &command<&App::leave>)
      .function("refresh", &command<&App::refresh>)

      .function("model", &firstModel)
      .function("recordTables", &askApp<titledTables>)
      .function("feats", &askRecords<feats>)
      .function("exportRecords", &askRecords<exportRecords>)
      .function("share", &askApp<shareOf, String>)
      .function("levels", &askApp<levels>)
      .function("refusals", &askApp<refusals>)
      .function("preview", &previewOfOption)
      .function("previewLevel", &previewOfLevel)

      .function("runCode", &askApp<shownCode>)
      .function("snapshot", &askApp<snapshotOf>)
      .function("body", &askApp<bodyOf>)
      .function("food", &askApp<foodOf>)
      .function("walls", &askApp<wallsOf>);
  emscripten::function("limits", +[] { return Limits{}; });
  emscripten::function("menu", &menu);
  emscripten::function("paces", &paces);
  emscripten::function("difficultyOf", &difficultyOf);
}

}  // namespace

EMSCRIPTEN_BINDINGS(snake) {
  bindWorkshopReadouts();
  bindReadouts();
  bindArguments();
  bindEngine();
}

}  // namespace snake
