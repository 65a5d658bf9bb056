#include "app/edit/workshop.h"

#include <utility>

#include "app/edit/starters.h"

namespace snake {

Workshop::Workshop(Services& services, Playing& playing, std::function<void()> clearBoard)
    : services_(services),
      playing_(playing),
      clearBoard_(std::move(clearBoard)),
      memory_(services.host, services.choices.visit().gameAskedFor),
      isOpen_(memory_.isInWorkshop().value_or(services.choices.visit().play == Play::workshop)) {
  if (isOpen_) editing_.emplace(services);
}

Editing& Workshop::open() {
  clearBoard_();
  playing_.pause();
  // The drawing is about to change, so a try of it is of no more use.
  if (playing_.isTryingDraft()) playing_.askToDeal(Free{});
  playing_.run().forgetDropped();  // or, in a try, Undo would seem to be about the drawing
  if (!editing_) editing_.emplace(services_);
  editing_->catchUp();
  isOpen_ = true;
  memory_.noteWorkshop(true);
  services_.cues.push_back({CueKind::reset});
  return *editing_;
}

void Workshop::close() {
  if (Editing* shown = editing()) {
    shown->rest();
    isOpen_ = false;
    memory_.noteWorkshop(false);
  }
}

void Workshop::tryDraft() { play(open().level().sketch); }

void Workshop::play(const Sketch& sketch) {
  if (flawIn(sketch)) return;
  const Drawing drawing(sketch);
  Settings settings = withDrawing(services_.choices.settings(), drawing);
  if (drawing.isMaze() && fitSettings(settings).drawing) {
    services_.notices.push_back({NoticeKind::mazeHasNoStart});
    return;
  }
  clearBoard_();
  close();
  playing_.askToDeal(Drawn{drawing});
}

void Workshop::startFromMaze(const std::string& name) {
  Editing& shown = open();
  shown.startFrom({.sketch = starterOf(name, shown.activity().settings().grid())});
}

void Workshop::startFromJourney(int number) {
  if (const JourneyLevel* level = journeyLevel(number))
    open().startFrom({.sketch = sketchOf(level->level)});
}

void Workshop::playKept(const std::string& id) {
  if (const auto level = services_.levels.find(id)) play(level->sketch);
}

void Workshop::editKept(const std::string& id) {
  if (const auto level = services_.levels.find(id)) open().startFrom(*level);
}

void Workshop::deleteKept(const std::string& id) {
  services_.question =
      Question{QuestionKind::deleteLevel, [this, id] { services_.levels.remove(id); }};
}

}  // namespace snake
