// A seeded monkey uses everything, in any order, in two tabs and across many visits and days.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory>
#include <set>

#include "support/tab.h"
#include "view/view.h"

namespace snake::test {
namespace {

class Monkey {
 public:
  explicit Monkey(std::uint32_t seed) : random_(seed) {}

  void act() {
    App& app = tab_->app;
    const int roll = random_.below(200);
    if (roll < 110) {
      const bool isCareful = roll < 100 && tab_->game().board().snake().length() > 0;
      app.steer(isCareful ? carefully(tab_->game().board()) : pick(allDirections),
                static_cast<Device>(random_.next() % deviceNames.size()));
      for (int frame = 0; frame < 3; ++frame) app.advance(random_.between(1, 100));
    } else if (roll < 140) {
      app.perform(app.model().question ? pick(std::array{Action::confirm, Action::decline})
                                       : Action::start);
      while (roll < 130 && app.shown().countdown() > 0) app.advance(100);
    } else if (roll < 166) {
      perform(static_cast<Action>(random_.next() % actionNames.size()));
    } else if (roll < 178) {
      const Field choice = pick(choices_);
      app.choose(choice.name, choice.value);
    } else if (roll < 186) {
      open();
    } else if (roll < 192) {
      view_.setSurroundings({{static_cast<float>(random_.below(900)),
                              static_cast<float>(random_.below(900)), 1.5F, roll % 2 == 0}});
      app.seek(random_.between(-5, 60));
      if (roll == 190) app.playLevel(random_.between(0, 37));
      app.setPace(pick(std::array{Pace::half, Pace::turbo}));
    } else {
      useTheBrowser();
    }
    check();
  }

  // Whatever has happened, a few presses get a game going; and once every run that is left has
  // been given up, every score that was reached by hand is there, and no run is there twice.
  void finish() {
    for (Tab* tab : {tab_.get(), other_.get()}) {
      for (const Action action : {Action::decline, Action::closeReplay, Action::closeWorkshop,
                                  Action::restart, Action::ownBoard, Action::autopilot})
        tab->app.perform(action);
      tab->step();
      tab->press({Action::giveUp});
    }
    for (std::size_t visits = 0; visits < 2 * SavedRuns::mostKept; ++visits)
      tab_->another().app.perform(Action::giveUp);

    Tab visit = tab_->another();
    std::map<Settings, int> kept;
    std::set<RunId> ids;
    for (const Record* record : visit.app.records().everything()) {
      kept[record->deal.settings] = std::max(kept[record->deal.settings], record->score);
      CHECK(ids.insert(record->runId).second);
    }
    for (const auto& [settings, score] : bests_) CHECK(kept[settings] >= score);
    CHECK(visit.notices().empty());
  }

  std::size_t bestsSet() const { return bests_.size(); }
  int actsInMatches() const { return actsInMatches_; }

 private:
  template <class Items>
  Items::value_type pick(const Items& items) {
    return items[random_.next() % items.size()];
  }

  void perform(Action action) {
    // Left on, the hint would keep every run from counting.
    if (action == Action::hint) tab_->app.perform(action);
    tab_->app.perform(action);
    if (tab_->model().question == QuestionKind::clearRecords) tab_->app.perform(Action::decline);
  }

  void open() {
    std::string link = tab_->link();
    const std::vector<RecordTable> tables = recordTables(tab_->app.records());
    const int roll = random_.below(4);
    if (roll == 0 && !tables.empty()) {
      tab_->app.raceRecord(pick(pick(tables).rows).id);
      return;
    }
    if (roll == 1) link.resize(random_.next() % link.size());
    if (roll == 2) link[random_.next() % link.size()] = static_cast<char>(random_.next());
    tab_->app.open(link);
  }

  void useTheBrowser() {
    const int roll = random_.below(8);
    if (roll == 0) {
      tab_->browser().day += random_.between(-1, 2);
    } else if (roll < 4) {
      tab_->app.leave();
      std::swap(tab_, other_);
      if (roll < 3) tab_->app.refresh();
    } else {
      if (roll < 6) tab_->app.leave();  // or else the page is killed
      FakeHost host = tab_->host;
      if (roll % 2 == 0) host.notes.clear();
      tab_ = std::make_unique<Tab>("", host);
    }
  }

  void check() {
    App& app = tab_->app;
    for (const Cue& cue : app.takeCues()) view_.show(cue);
    view_.age(30);
    REQUIRE(std::ranges::all_of(view_.draw(app.frame()).quads, [](const Quad& quad) {
      return std::isfinite(quad[0].position.length());
    }));
    for (const Notice& notice : app.takeNotices()) {
      using enum NoticeKind;
      REQUIRE(notice.fault != Fault::illegal);
      for (const NoticeKind loss :
           {recordNotKept, storageFailed, dataDamaged, dataNewer, levelsNotKept})
        REQUIRE(notice.kind != loss);
    }

    app.advance(0);  // a frame, which saves
    const Session& session = app.playing().attempt().session();
    REQUIRE(session.game().isOver() == (session.phase() == Phase::over));
    actsInMatches_ += session.isVersus() && session.run().steps > 0 ? 1 : 0;
    if (!session.isLevel() && !session.isVersus() && earnsRecord(session.run(), session.game())) {
      int& best = bests_[session.run().deal.settings];
      best = std::max(best, session.game().score());
    }
  }

  Random random_;
  std::unique_ptr<Tab> tab_ = std::make_unique<Tab>("size=8x8&speed=50");
  std::unique_ptr<Tab> other_ = std::make_unique<Tab>("", tab_->host);
  View view_;
  std::map<Settings, int> bests_;
  int actsInMatches_ = 0;
  std::vector<Field> choices_ = queryFields(
      "size=6x6&size=11x10&size=23x7&size=oops&speed=20&speed=50&speed=100&speed=step&preset="
      "pocket&"
      "edges=wrap&edges=wall&maze=rooms&maze=none&food=5&twists=&twists=zen,fog&"
      "twists=bonus,bricks,portals,flip,drift&goal=2&goal=fill&theme=lcd&theme=auto&numbers=on&"
      "start=anywhere&name=Mei&hue=pink&fruit=orange&snakes=you,easy&snakes=normal,you,you");
};

TEST_CASE("monkey") {
  const char* wanted = std::getenv("MONKEY_ACTIONS");
  const int actions = numberFrom<int>(wanted != nullptr ? wanted : "").value_or(6000);
  Monkey monkey(1);
  for (int action = 0; action < actions; ++action) monkey.act();
  monkey.finish();
  CHECK(monkey.bestsSet() > 3);
  CHECK(monkey.actsInMatches() > 100);
}

}  // namespace
}  // namespace snake::test
