// A seeded monkey uses everything, in any order, in two tabs and across many visits and days.
#include <algorithm>
#include <cstdlib>
#include <memory>

#include "solver/solver.h"
#include "support/earnings.h"
#include "support/workshop.h"
#include "view/view.h"

namespace snake::test {
namespace {

class Monkey {
 public:
  explicit Monkey(std::uint32_t seed) : random_(seed) {}

  void act() {
    App& app = tab_->app;
    tab_->host.hasTime = false;  // so slow work is interrupted, as on a slow phone
    const int roll = random_.below(207);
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
      app.setPace(pick(std::array{Pace::half, Pace::turbo}));
    } else if (roll < 200) {
      useTheBrowser();
    } else if (roll < 202) {
      playALevel();
    } else {
      useTheWorkshop();
    }
    check();
  }

  // Whatever has happened, a few presses get a game going; and once every run that is left has
  // been given up, all that was earned is there, once.
  void finish() {
    for (Tab* tab : {tab_.get(), other_.get()}) {
      tab->host.hasTime = true;
      for (const Action action : {Action::decline, Action::closeReplay, Action::closeWorkshop,
                                  Action::restart, Action::ownBoard, Action::autopilot})
        tab->app.perform(action);
      tab->step();
      tab->press({Action::giveUp});
    }
    for (std::size_t visits = 0; visits < 2 * SavedRuns::mostKept; ++visits)
      tab_->another().app.perform(Action::giveUp);

    Tab visit = tab_->another();
    earnings_.checkNoneLostOrDoubled(visit.app);
    CHECK(visit.notices().empty());
  }

  const Earnings& earnings() const { return earnings_; }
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
    // What was deleted on purpose would look lost.
    const std::optional<QuestionKind> question = tab_->model().question;
    if (question == QuestionKind::clearRecords || question == QuestionKind::replaceLevel)
      tab_->app.perform(Action::decline);
  }

  // As far as the solver sees a way, or until something else catches its eye.
  void playALevel() {
    App& app = tab_->app;
    if (!app.playing().isTryingDraft()) app.playLevel(random_.between(0, 37));
    perform(Action::confirm);
    if (!app.playing().attempt().session().isLevel() || tab_->game().isOver()) return;
    Solver solver(tab_->game(), {.wantsLeast = false, .wantsGolden = random_.below(2) == 0});
    solver.work(20 * solverSlice);
    app.perform(Action::start);
    for (const Direction move : solver.solution().moves) {
      if (random_.below(200) == 0) return;
      while (app.shown().countdown() > 0) app.advance(100);
      const int steps = tab_->game().steps();
      app.steer(move);
      for (int frames = 0; frames < 20 && tab_->game().steps() == steps; ++frames) app.advance(20);
    }
  }

  void useTheWorkshop() {
    Workshop& workshop = tab_->app.workshop();
    workshop.open();
    for (int changes = random_.between(1, 5); changes > 0; --changes) changeTheDraft();
    const std::vector<KeptLevel> kept = tab_->app.levels().all();
    const int roll = random_.below(8);
    if (roll < 2) perform(Action::keepDraft);
    if (roll == 2) tab_->app.open("#level=" + shareOf(workshopOf(*tab_).level()).code);
    if (roll == 3 && !kept.empty()) workshop.playKept(pick(kept).id);
    if (roll == 4 && !kept.empty()) workshop.editKept(pick(kept).id);
    perform(pick(std::array{Action::tryDraft, Action::closeWorkshop, Action::closeWorkshop}));
    earnings_.noteLevels(tab_->app.levels());
  }

  void changeTheDraft() {
    Editing& editing = workshopOf(*tab_);
    const auto anyCell = [&] { return Point{random_.between(-1, 12), random_.between(-1, 12)}; };
    const int roll = random_.below(16);
    if (roll < 9) {
      editing.chooseBrush(random_.below(20));
      editing.press(anyCell(), roll == 0);
      if (roll < 4) editing.drag(anyCell());
      if (roll != 1) editing.release();
    }
    if (roll == 9) perform(pick(std::array{Action::undo, Action::redo, Action::symmetry}));
    if (roll == 10) editing.resize({random_.between(6, 12), random_.between(6, 12), false});
    if (roll == 11) editing.rename(pick(std::array{"One", "Two", "<b>", ""}));
    if (roll == 12) tab_->app.workshop().startFromJourney(random_.between(0, 37));
    if (roll == 13) tab_->app.workshop().startFromMaze("box");
    if (roll > 13) tab_->app.open(bendText);
    check();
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
      host.hasTime = true;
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
    earnings_.noteRun(session);
  }

  Random random_;
  std::unique_ptr<Tab> tab_ = std::make_unique<Tab>("size=8x8&speed=50");
  std::unique_ptr<Tab> other_ = std::make_unique<Tab>("", tab_->host);
  View view_;
  Earnings earnings_;
  int actsInMatches_ = 0;
  std::vector<Field> choices_ = queryFields(
      "size=6x6&size=11x10&size=23x7&size=oops&speed=20&speed=50&speed=100&speed=step&"
      "preset=pocket&edges=wrap&edges=wall&maze=rooms&maze=none&food=5&twists=&twists=zen,fog&"
      "twists=bonus,bricks,portals,flip,drift&goal=2&goal=fill&theme=lcd&theme=auto&numbers=on&"
      "start=anywhere&name=Mei&hue=pink&fruit=orange&snakes=you,easy&snakes=normal,you,you");
};

TEST_CASE("monkey") {
  const char* wanted = std::getenv("MONKEY_ACTIONS");
  const int actions = numberFrom<int>(wanted != nullptr ? wanted : "").value_or(6000);
  Monkey monkey(1);
  for (int action = 0; action < actions; ++action) monkey.act();
  monkey.finish();
  CHECK(monkey.earnings().bests() > 3);
  CHECK(monkey.earnings().levelsFinished() > 3);
  CHECK(monkey.earnings().levelsKept() > 10);
  CHECK(monkey.actsInMatches() > 100);
}

}  // namespace
}  // namespace snake::test
