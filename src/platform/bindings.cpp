// The one boundary between C++ and the page. The build writes its TypeScript types from this.
#include <emscripten/bind.h>

#include "platform/engine.h"
#include "platform/readouts.h"

namespace snake {
namespace {

using emscripten::register_type;
using emscripten::value_object;

void bindNamesAndLists() {
  bindNames<Action>();
  bindNames<CueKind>();
  bindNames<Direction>();
  bindNames<End>();
  bindNames<NoticeKind>();
  bindNames<Phase>();
  bindNames<Question>();
  bindNames<Theme>();
  register_type<Page>(pageType);
  register_type<Cells>("Uint8Array");
  register_type<std::vector<std::string>>("string[]");
  register_type<std::vector<Notice>>("Notice[]");
  register_type<std::vector<RecordRow>>("RecordRow[]");
  register_type<std::vector<Split>>("Split[]");
}

void bindValues() {
  value_object<Status>("Status")
      .field("phase", &Status::phase)
      .field("end", &Status::end)
      .field("question", &Status::question)
      .field("score", &Status::score)
      .field("best", &Status::best)
      .field("length", &Status::length)
      .field("seconds", &Status::seconds)
      .field("rank", &Status::rank)
      .field("isNewBest", &Status::isNewBest)
      .field("hasBeatenBest", &Status::hasBeatenBest)
      .field("wasPiloted", &Status::wasPiloted)
      .field("isWarning", &Status::isWarning)
      .field("isAssisted", &Status::isAssisted)
      .field("hasChangedSpeed", &Status::hasChangedSpeed)
      .field("isPiloted", &Status::isPiloted)
      .field("isWinCertain", &Status::isWinCertain)
      .field("isWatching", &Status::isWatching)
      .field("replayStep", &Status::replayStep)
      .field("replaySteps", &Status::replaySteps)
      .field("isRacing", &Status::isRacing)
      .field("lead", &Status::lead)
      .field("dailyDay", &Status::dailyDay)
      .field("dailyBest", &Status::dailyBest)
      .field("streak", &Status::streak)
      .field("isChecking", &Status::isChecking)
      .field("percentChecked", &Status::percentChecked)
      .field("hasRoomForMaze", &Status::hasRoomForMaze)
      .field("splits", &Status::splits);
  value_object<Split>("Split")
      .field("food", &Split::food)
      .field("timeMs", &Split::timeMs)
      .field("bestMs", &Split::bestMs);
  value_object<Cue>("Cue").field("kind", &Cue::kind);
  value_object<Notice>("Notice").field("kind", &Notice::kind).field("details", &Notice::details);
  value_object<Range>("Range").field("lowest", &Range::lowest).field("highest", &Range::highest);
  value_object<Framing>("Look")
      .field("theme", &Framing::theme)
      .field("width", &Framing::width)
      .field("height", &Framing::height)
      .field("isHeadInTopHalf", &Framing::isHeadInTopHalf);
  value_object<RecordRow>("RecordRow")
      .field("score", &RecordRow::score)
      .field("length", &RecordRow::length)
      .field("seconds", &RecordRow::seconds)
      .field("day", &RecordRow::day);
  value_object<Stage>("Stage")
      .field("width", &Stage::width)
      .field("height", &Stage::height)
      .field("pixelRatio", &Stage::pixelRatio)
      .field("isPortrait", &Stage::isPortrait);
  value_object<Surroundings>("Surroundings")
      .field("stage", &Surroundings::stage)
      .field("prefersDark", &Surroundings::prefersDark)
      .field("prefersContrast", &Surroundings::prefersContrast)
      .field("prefersStillness", &Surroundings::prefersStillness);
  value_object<Limits>("Limits")
      .field("sides", &Limits::sides)
      .field("intervalsMs", &Limits::intervalsMs)

      .field("smallestMazeSide", &Limits::smallestMazeSide)
      .field("maxTextBytes", &Limits::maxTextBytes)
      .field("maxSteps", &Limits::maxSteps)
      .field("longestChatLink", &Limits::longestChatLink);
  value_object<Snapshot>("Snapshot")
      .field("phase", &Snapshot::phase)
      .field("end", &Snapshot::end)
      .field("step", &Snapshot::step)
      .field("score", &Snapshot::score)
      .field("width", &Snapshot::width)
      .field("height", &Snapshot::height)
      .field("intervalMs", &Snapshot::intervalMs)
      .field("heading", &Snapshot::heading)
      .field("assisted", &Snapshot::assisted);
}

template <auto method, class... Argument>
void command(Engine& engine, Argument... arguments) {
  engine.command([&](App& app) { (app.*method)(arguments...); });
}

template <auto read, class... Argument>
auto query(Engine& engine, Argument... arguments) {
  return std::invoke(read, engine.app(), arguments...);
}

void steerOnScreen(Engine& engine, Direction direction) {
  engine.nudge(
      [&](App& app) { app.steer(engine.view().layoutFor(app.frame()).onBoard(direction)); });
}

void steerByScript(Engine& engine, Direction direction) {
  engine.nudge([&](App& app) { app.steerByScript(direction); });
}

void reportSteps(Engine& engine, bool isWanted) { engine.host().reportSteps(isWanted); }

std::string runCodeOf(const App& app) { return encodeRun(app.shown().run()); }

void bindEngine() {
  using Text = const std::string&;
  emscripten::class_<Engine>("Engine")
      .constructor<Page, Text, bool>()
      .function("canDraw", &Engine::canDraw)
      .function("reopenScreen", &Engine::reopenScreen)
      .function("surround", &Engine::surround)
      .function("reportSteps", &reportSteps)
      .function("perform", &command<&App::perform, Action>)
      .function("steer", &steerOnScreen)
      .function("steerByScript", &steerByScript)
      .function("choose", &command<&App::choose, Text, Text>)
      .function("seek", &command<&App::seek, int>)
      .function("open", &command<&App::open, Text>)
      .function("raceRecord", &command<&App::raceRecord, std::size_t>)
      .function("watchRecord", &command<&App::watchRecord, std::size_t>)
      .function("importRecords", &command<&App::importRecords, Text>)
      .function("rereadRecords", &command<&App::rereadRecords>)
      .function("status", &query<statusOf>)
      .function("allows", &query<&App::allows, Action>)
      .function("choice", &query<&App::choice, Text>)
      .function("look", &lookOf)
      .function("takeNotices", &query<&App::takeNotices>)
      .function("topTen", &query<topTenOf>)
      .function("exportRecords", &query<&App::exportRecords>)
      .function("runCode", &query<runCodeOf>)
      .function("snapshot", &query<snapshotOf>)
      .function("body", &query<bodyOf>)
      .function("food", &query<foodOf>)
      .function("walls", &query<wallsOf>);
  emscripten::function("limits", &limits);
  emscripten::function("menu", &menu);
}

}  // namespace

EMSCRIPTEN_BINDINGS(snake) {
  bindNamesAndLists();
  bindValues();
  bindEngine();
}

}  // namespace snake
