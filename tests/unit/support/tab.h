// An app in a fake browser tab, with a player's moves.
#pragma once

#include "app/status.h"
#include "support/fake_host.h"
#include "support/games.h"

namespace snake::test {

struct Tab {
  FakeHost host;
  App app;

  explicit Tab(std::string_view address = "", FakeHost browser = {}, bool isTouchScreen = false)
      : host(std::move(browser)), app(host, address, isTouchScreen) {}

  // Another tab, or a later visit, in the same browser.
  Tab another(std::string_view address = "") const {
    FakeHost same = host;
    same.nextSeed += 1000;
    return Tab(address, same);
  }

  const Game& game() const { return app.shown().game(); }
  Settings settings() const { return app.shown().settings(); }
  Phase phase() const { return app.shown().phase(); }
  Status status() const { return statusOf(app); }
  std::string code() const { return encodeRun(app.shown().run()); }

  void wait(int ms) {
    for (; ms > 0; ms -= 10) app.advance(10);
  }

  void step() {
    REQUIRE(phase() == Phase::playing);
    for (const int before = game().steps(); game().steps() == before;) app.advance(10);
  }

  void eat(int count) {
    if (phase() == Phase::paused) app.perform(Action::start);
    for (const int goal = game().world().foodEaten + count; game().world().foodEaten < goal;
         step()) {
      app.steer(towardsFood(game().board()));
    }
  }

  void crash() {
    app.perform(Action::start);
    while (phase() != Phase::over) step();
  }

  // A fresh run that ends with exactly that much food.
  void score(int food) {
    app.perform(Action::restart);
    eat(food);
    app.perform(Action::giveUp);
  }

  // As "kind:detail:detail".
  std::vector<std::string> notices() {
    std::vector<std::string> texts;
    for (const Notice& notice : app.takeNotices()) {
      texts.push_back(nameOf(notice.kind, noticeNames));
      for (const std::string& detail : notice.details) texts.back() += ':' + detail;
    }
    return texts;
  }

  std::vector<int> topScores() {
    std::vector<int> scores;
    for (const Record& record : app.topTen()) scores.push_back(record.score);
    return scores;
  }
};

using Texts = std::vector<std::string>;

}  // namespace snake::test
