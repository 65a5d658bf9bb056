// A seeded monkey uses everything, in any order, across several visits.
#include <algorithm>
#include <cstdlib>
#include <memory>

#include "support/tab.h"
#include "view/view.h"

namespace snake::test {
namespace {

class Monkey {
 public:
  explicit Monkey(std::uint32_t seed) : random_(seed) {}

  void act() {
    App& app = tab_->app;
    const int roll = random_.below(100);
    if (roll < 55) {
      app.steer(roll < 50 ? towardsFood(tab_->game().board()) : pick(allDirections));
      for (int frame = 0; frame < 3; ++frame) app.advance(random_.between(1, 100));
    } else if (roll < 70) {
      app.perform(app.question() == Question::none
                      ? Action::start
                      : pick(std::array{Action::confirm, Action::decline}));
    } else if (roll < 84) {
      perform(static_cast<Action>(random_.next() % actionNames.size()));
    } else if (roll < 90) {
      const Field choice = pick(choices_);
      app.choose(choice.name, choice.value);
    } else if (roll < 95) {
      open();
    } else if (roll < 99) {
      view_.setSurroundings({{static_cast<float>(random_.below(900)),
                              static_cast<float>(random_.below(900)), 1.5F, roll % 2 == 0}});
      app.seek(random_.between(-5, 60));
    } else {
      reload();
    }
    check();
  }

  // Whatever has happened, three presses get a game going, and every best is still there.
  void finish() {
    tab_->app.perform(Action::decline);
    for (const Action action : {Action::closeReplay, Action::restart, Action::start})
      tab_->app.perform(action);
    tab_->step();
    Tab visit = tab_->another();
    const std::vector<Record> records = readRecordsFile(visit.app.exportRecords()).value().records;
    for (const auto& best : bests_) {
      CHECK(std::ranges::any_of(records, [&](const Record& record) {
        return record.score >= best.second && settingsQuery(record.deal.settings) == best.first;
      }));
    }
    CHECK(visit.notices().empty());
  }

  std::size_t bestsSet() const { return bests_.size(); }

 private:
  template <class Items>
  Items::value_type pick(const Items& items) {
    return items[random_.next() % items.size()];
  }

  void perform(Action action) {
    tab_->app.perform(action);
    if (tab_->app.question() == Question::clearRecords) tab_->app.perform(Action::decline);
  }

  void open() {
    std::string code = tab_->code();
    switch (random_.below(4)) {
      case 0: tab_->app.raceRecord(random_.next() % 3); return;
      case 1: code.resize(random_.next() % code.size()); break;
      case 2: code[random_.next() % code.size()] = static_cast<char>(random_.next()); break;
      default: break;
    }
    tab_->app.open(code);
  }

  void reload() {
    tab_->app.perform(Action::leave);
    const Game left = tab_->app.session().game();
    tab_ = std::make_unique<Tab>("", tab_->host);
    if (!left.isOver() && left.steps() > 0) REQUIRE(looksTheSame(tab_->game(), left));
  }

  void check() {
    App& app = tab_->app;
    for (const Cue& cue : app.takeCues()) view_.show(cue);
    view_.age(30);
    REQUIRE(std::ranges::all_of(view_.draw(app.frame()).quads, [](const Quad& quad) {
      return std::isfinite(quad[0].position.length());
    }));
    for (const std::string& notice : tab_->notices())
      REQUIRE_FALSE((notice.starts_with("data") || notice.ends_with("illegal")));

    const Session& session = app.session();
    REQUIRE(session.game().isOver() == (session.phase() == Phase::over));
    if (session.phase() == Phase::over && session.run().maySetRecord() &&
        session.game().score() > 0) {
      int& best = bests_[settingsQuery(session.run().deal.settings)];
      best = std::max(best, session.game().score());
    }
  }

  Random random_;
  std::unique_ptr<Tab> tab_ = std::make_unique<Tab>("size=8x8&speed=50");
  View view_;
  std::map<std::string, int> bests_;
  std::vector<Field> choices_ = queryFields(
      "size=6x6&size=11x10&size=23x7&size=oops&speed=20&speed=50&speed=100&preset=pocket&edges="
      "wrap&edges=wall&"
      "maze=rooms&maze=none&food=5&twists=&twists=zen,fog&twists=bonus,bricks,portals,flip,drift&"
      "hint=on&hint=off&"
      "hint=off&hint=off&pace=turbo&pace=0.5&theme=lcd&theme=auto&numbers=on&start=anywhere");
};

TEST_CASE("monkey") {
  const char* wanted = std::getenv("MONKEY_ACTIONS");
  const int actions = numberFrom<int>(wanted != nullptr ? wanted : "").value_or(6000);
  Monkey monkey(1);
  for (int action = 0; action < actions; ++action) monkey.act();
  monkey.finish();
  CHECK(monkey.bestsSet() > 3);
}

}  // namespace
}  // namespace snake::test
