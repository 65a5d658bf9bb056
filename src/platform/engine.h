// The main loop: it feeds time to the app, draws, and sleeps whenever nothing moves.
#pragma once

#include <memory>
#include <optional>

#include "app/app.h"
#include "platform/page_host.h"
#include "platform/screen.h"
#include "view/view.h"

namespace snake {

// There is one, and it lives as long as the page.
class Engine {
 public:
  Engine(Page page, const Arrival& arrival);

  App& app() { return app_; }
  Layout layout() const { return view_.layoutFor(app_.frame()); }
  Theme theme() const { return view_.themeFor(app_.frame()); }
  View& view() { return view_; }
  Screen& screen() { return *screen_; }
  PageHost& host() { return host_; }

  // Every change from outside goes through one of these, so that it is drawn and reported.
  template <class Change>
  void command(Change change) {
    hasUnreportedCommand_ = true;
    nudge(change);
  }

  // For a change, such as a turn, that is news to the page only if the model changes too.
  template <class Change>
  void nudge(Change change) {
    const double nowMs = emscripten_get_now();
    if (!app_.needsTime()) lastAppTimeMs_ = nowMs;  // time spent waiting is not game time
    if (!isInFrame_) host_.allowWorkUntil(nowMs + waitingBudgetMs);
    change(app_);
    wake();
    if (!isInFrame_) report();
  }

  void surround(const Surroundings& surroundings);
  // Takes up the page's canvas afresh, as after a lost WebGL context.
  void reopenScreen();
  bool canDraw() const { return screen_->isOpen(); }

 private:
  // For work that can be spread out: while the player waits for a check, and otherwise.
  static constexpr double waitingBudgetMs = 35;
  static constexpr double frameBudgetMs = 7;

  void frame();
  void wake();
  void sleep(std::optional<double> wakeAfterMs);
  void report();
  Framing framing() const;

  PageHost host_;
  App app_;
  View view_;
  std::unique_ptr<Screen> screen_;
  Layout drawnLayout_;
  Model reported_;
  double lastFrameMs_ = emscripten_get_now();
  double lastAppTimeMs_ = lastFrameMs_;
  std::optional<double> thinkingMs_;  // in the last frame, unless the loop has slept since
  bool isAsleep_ = false;
  bool isInFrame_ = false;  // a bot's commands arrive in the middle of one
  bool hasUnreportedCommand_ = false;
  int alarm_ = 0;
};

}  // namespace snake
