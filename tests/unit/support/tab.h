// An app in a fake browser tab, with a player's moves.
#pragma once

#include "app/app.h"
#include "app/record_lists.h"
#include "app/sharing.h"
#include "support/fake_host.h"
#include "support/games.h"

namespace snake::test {

using Kinds = std::vector<NoticeKind>;
using Scores = std::vector<int>;

struct Tab {
  std::string address;
  FakeHost host;
  App app;

  explicit Tab(std::string_view wholeAddress = "", FakeHost tab = {}, bool isTouchScreen = false)
      : address(wholeAddress.substr(0, wholeAddress.find('#'))),
        host(std::move(tab)),
        app(host, {address, std::string(wholeAddress.substr(address.size())), isTouchScreen}) {}

  // Another tab, or a later visit, in the same browser.
  Tab another(std::string_view otherAddress = "") const {
    FakeHost tab;
    tab.browser = host.browser;
    return Tab(otherAddress, tab);
  }

  Tab reloaded() {
    app.leave();
    return Tab(address, host);
  }

  FakeBrowser& browser() const { return *host.browser; }
  const Game& game() const { return app.shown().game(); }
  const Deal& deal() const { return app.shown().run().deal; }
  Settings settings() const { return app.shown().settings(); }
  Phase phase() const { return app.shown().phase(); }
  Model model() const { return app.model(); }
  int best() const { return model().best.value_or(Figures{}).score; }
  std::string link() const { return "#run=" + shownCode(app); }
  std::string exported() { return exportRecords(app.records()); }

  Result result() const {
    const std::optional<Result> shown = model().result;
    REQUIRE(shown);
    return shown.value_or(Result{});
  }

  void press(std::initializer_list<Action> actions) {
    for (const Action action : actions) {
      REQUIRE(app.allows(action));
      app.perform(action);
    }
  }

  void wait(int ms) {
    for (; ms > 0; ms -= 10) app.advance(10);
  }

  void step() {
    REQUIRE(phase() == Phase::playing);
    for (const int before = game().steps(); game().steps() == before;) app.advance(50);
  }

  void eat(int count) {
    app.perform(Action::start);
    for (const int goal = game().world().foodEaten + count; game().world().foodEaten < goal;) {
      const int steps = game().steps();
      app.steer(carefully(game().board()));
      if (game().steps() == steps) step();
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
    app.advance(0);
  }

  Kinds notices() {
    Kinds kinds;
    for (const Notice& notice : app.takeNotices()) kinds.push_back(notice.kind);
    return kinds;
  }

  // Of every record that a later visit would find, best first.
  Scores keptScores() const {
    Tab visit = another("?seed=999");
    Scores scores;
    for (const Record* record : visit.app.records().everything()) scores.push_back(record->score);
    return scores;
  }

  std::string bestId() { return checksumOf(app.records().topTen(deal().settings).at(0)->runCode); }
};

}  // namespace snake::test
