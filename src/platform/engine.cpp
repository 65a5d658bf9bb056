#include "platform/engine.h"

#include <emscripten/eventloop.h>

#include <utility>

namespace snake {

Engine::Engine(Page page, const Arrival& arrival)
    : host_(std::move(page), waitingBudgetMs), app_(host_, arrival) {
  // The loop takes no argument here, and SDL wants it set before there is a renderer.
  static Engine* running = this;
  emscripten_set_main_loop([] { running->frame(); }, 0, false);
  reopenScreen();
}

void Engine::reopenScreen() {
  screen_.reset();  // SDL must close before it opens again
  screen_ = std::make_unique<Screen>();
  view_.setSoftwareRendering(screen_->isSoftware());
  drawnLayout_ = {};
  emscripten_set_main_loop_timing(EM_TIMING_RAF, 1);  // making a renderer changes it
}

void Engine::surround(const Surroundings& surroundings) {
  command([&](App& app) {
    const bool wasTurned = layout().isTurned;
    view_.setSurroundings(surroundings);
    // The page makes room for a match as its countdown begins, and nobody is steering yet.
    if (layout().isTurned != wasTurned && app.shown().countdown() == 0) app.perform(Action::pause);
  });
}

void Engine::frame() {
  const double nowMs = emscripten_get_now();
  const bool isWaitedFor = reported_.percentChecked && reported_.phase != Phase::playing;
  host_.allowWorkUntil(nowMs + (isWaitedFor ? waitingBudgetMs : frameBudgetMs));
  const double gapMs = nowMs - std::exchange(lastFrameMs_, nowMs);
  view_.age(gapMs);
  if (thinkingMs_) view_.sharpness().noteFrame(gapMs, *thinkingMs_);
  isInFrame_ = true;
  app_.advance(nowMs - std::exchange(lastAppTimeMs_, nowMs));
  isInFrame_ = false;
  report();
  thinkingMs_ = emscripten_get_now() - nowMs;

  const Frame shown = app_.frame();
  if (const Layout now = view_.layoutFor(shown); std::exchange(drawnLayout_, now) != now)
    screen_->resize(now.widthPx(), now.heightPx());
  screen_->show(view_.draw(shown));

  const auto untilChangeMs = view_.msUntilChange(shown);
  if (!app_.needsTime() && untilChangeMs != 0) sleep(untilChangeMs);
}

void Engine::sleep(std::optional<double> wakeAfterMs) {
  isAsleep_ = true;
  thinkingMs_.reset();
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
  for (const Cue& cue : app_.takeCues()) {
    view_.show(cue);
    host_.onCue(cue);
  }
  const bool isAfterCommand = std::exchange(hasUnreportedCommand_, false);
  if (const Model model = app_.model(); isAfterCommand || model != reported_) {
    reported_ = model;
    host_.onChange(model, framing());
  }
  for (const Notice& notice : app_.takeNotices()) host_.onNotice(notice);
}

Framing Engine::framing() const {
  const Layout now = layout();
  const Frame shown = app_.frame();
  return {theme(),
          static_cast<float>(now.widthPx()) / now.pixelRatio,
          static_cast<float>(now.heightPx()) / now.pixelRatio,
          isActionInTopHalf(shown, now),
          view_.isZoomed(shown),
          markersOf(shown, now, theme())};
}

}  // namespace snake
