#include "platform/engine.h"

#include <emscripten/eventloop.h>

#include <utility>

namespace snake {

Engine::Engine(Page page, const std::string& addressQuery, bool isTouchScreen)
    : host_(std::move(page), waitingBudgetMs), app_(host_, addressQuery, isTouchScreen) {
  // The loop takes no argument here, and SDL wants it set before there is a renderer.
  static Engine* running = this;
  emscripten_set_main_loop([] { running->frame(); }, 0, false);
  reopenScreen();
}

void Engine::reopenScreen() {
  view_.setSoftwareRendering(screen_.emplace().isSoftware());
  drawnLayout_ = {};
  emscripten_set_main_loop_timing(EM_TIMING_RAF, 1);  // making a renderer changes it
}

void Engine::surround(const Surroundings& surroundings) {
  command([&](App& app) {
    const bool wasTurned = view_.layoutFor(app.frame()).isTurned;
    view_.setSurroundings(surroundings);
    if (view_.layoutFor(app.frame()).isTurned != wasTurned) app.perform(Action::pause);
  });
}

void Engine::frame() {
  const double nowMs = emscripten_get_now();
  const bool isMoving = app_.shown().phase() == Phase::playing;
  host_.allowWorkUntil(nowMs + (isMoving ? frameBudgetMs : waitingBudgetMs));
  view_.age(nowMs - std::exchange(lastFrameMs_, nowMs));
  isInFrame_ = true;
  app_.advance(nowMs - std::exchange(lastAppTimeMs_, nowMs));
  isInFrame_ = false;
  report();

  const Picture& picture = view_.draw(app_.frame());
  if (const Layout layout = view_.layoutFor(app_.frame()); screen_) {
    if (std::exchange(drawnLayout_, layout) != layout)
      screen_->resize(layout.widthPx(), layout.heightPx());
    screen_->show(picture);
  }

  const auto untilChangeMs = view_.msUntilChange(app_.frame());
  if (!app_.needsTime() && untilChangeMs != 0) sleep(untilChangeMs);
}

void Engine::sleep(std::optional<double> wakeAfterMs) {
  isAsleep_ = true;
  emscripten_pause_main_loop();
  if (!wakeAfterMs) return;
  alarm_ = emscripten_set_timeout([](void* engine) { static_cast<Engine*>(engine)->wake(); },
                                  *wakeAfterMs, this);
}

void Engine::wake() {
  if (!std::exchange(isAsleep_, false)) return;
  emscripten_clear_timeout(alarm_);
  emscripten_resume_main_loop();
}

void Engine::report() {
  bool hasChanged = std::exchange(hasUnreportedCommand_, false);
  for (const Cue& cue : app_.takeCues()) {
    view_.show(cue);
    host_.onCue(cue);
    hasChanged = true;
  }
  Status status = statusOf(app_);
  if (!hasChanged && status == reported_ && !app_.hasNotices()) return;
  reported_ = std::move(status);
  host_.onChange();
}

}  // namespace snake
