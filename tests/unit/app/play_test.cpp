// Phases, turns and time.
#include <map>
#include <utility>

#include "support/tab.h"

namespace snake::test {
namespace {

using enum Direction;
using enum Phase;

void reach(Tab& tab, Phase phase) {
  if (phase == ready) return;
  tab.app.perform(Action::start);
  tab.step();
  if (phase == paused) tab.app.perform(Action::pause);
  if (phase == over) {
    tab.crash();
    tab.wait(1000);
  }
}

TEST_CASE("every action has its result in every phase") {
  using Results = std::array<Phase, 4>;
  constexpr Results unchanged{ready, playing, paused, over};
  constexpr Results pauses{ready, paused, paused, over};
  constexpr Results deals{ready, ready, ready, ready};
  const std::map<Action, Results> results{{Action::start, {playing, playing, playing, over}},
                                          {Action::pause, pauses},
                                          {Action::go, {playing, playing, playing, ready}},
                                          {Action::toggle, {playing, paused, playing, ready}},
                                          {Action::restart, deals},
                                          {Action::giveUp, {ready, over, over, over}},
                                          {Action::takeBack, {ready, playing, paused, playing}},
                                          {Action::autopilot, {playing, playing, playing, playing}},
                                          {Action::leave, pauses},
                                          {Action::surprise, deals},
                                          {Action::daily, deals},
                                          {Action::watch, {ready, playing, paused, playing}},
                                          {Action::clearRecords, pauses}};

  for (std::size_t number = 0; number < actionNames.size(); ++number) {
    const auto action = static_cast<Action>(number);
    for (const Phase phase : unchanged) {
      INFO(actionNames[number], " while ", nameOf(phase, phaseNames));
      Tab tab;
      reach(tab, phase);
      REQUIRE(tab.phase() == phase);
      tab.app.perform(action);
      CHECK(tab.phase() ==
            (results.contains(action) ? results.at(action) : unchanged)[std::to_underlying(phase)]);
    }
  }
}

TEST_CASE("nothing moves until a turn or Start") {
  Tab tab;
  tab.wait(5000);
  CHECK(tab.game().steps() == 0);
  CHECK_FALSE(tab.app.needsTime());
  tab.app.steer(up);
  tab.step();
  CHECK(tab.game().heading() == up);
}

TEST_CASE("turns queue up to three, less repeats and reversals") {
  Tab tab;
  for (const Direction turn : {left, right, up, up, down, left, down, right}) tab.app.steer(turn);
  for (const Direction expected : {up, left, down, down}) {
    tab.step();
    CHECK(tab.game().heading() == expected);
  }
}

TEST_CASE("turns are dropped while paused, and accepted in the warning that follows") {
  Tab tab;
  reach(tab, paused);
  tab.app.steer(up);
  tab.app.perform(Action::start);
  tab.wait(900);
  CHECK(tab.game().steps() == 1);
  CHECK(tab.status().isWarning);
  tab.app.steer(down);
  tab.step();
  CHECK(tab.game().heading() == down);
}

TEST_CASE("keys pressed in the scramble of a crash leave the result up") {
  Tab tab;
  tab.crash();
  for (int press = 0; press < 20; ++press) {
    tab.app.steer(up);
    tab.app.perform(Action::toggle);
    tab.wait(150);
  }
  CHECK(tab.phase() == over);
  tab.wait(400);
  tab.app.perform(Action::toggle);
  CHECK(tab.phase() == ready);
}

TEST_CASE("steps take the same time at any frame rate") {
  for (const int hertz : {30, 60, 144}) {
    for (const int speed : {20, 150, 800}) {
      Tab tab("edges=wrap&twists=zen&speed=" + std::to_string(speed));
      tab.app.perform(Action::start);
      for (int frame = 0; frame <= 12 * hertz; ++frame)
        tab.app.advance(frame == 0 ? 1 : 1000.0 / hertz);
      CHECK(tab.game().steps() == 12'000 / speed);
    }
  }
}

TEST_CASE("a stall pauses, and is never caught up") {
  Tab tab;
  reach(tab, playing);
  tab.app.advance(5000);
  CHECK(tab.phase() == paused);
  CHECK(tab.game().steps() == 1);
}

TEST_CASE("other rules deal a new board, after asking if the run has scored") {
  Tab tab;
  tab.eat(1);
  tab.app.choose("size", "20x20");
  CHECK(tab.app.question() == Question::abandonRun);
  tab.app.perform(Action::decline);
  CHECK(tab.phase() == paused);
  CHECK(tab.another().app.preferences().settings.width == 15);

  tab.app.choose("size", "20x20");
  tab.app.perform(Action::confirm);
  CHECK(tab.phase() == ready);
  CHECK(tab.settings().width == 20);
  tab.app.choose("size", "15x15");
  CHECK(tab.topScores() == std::vector{1});
}

TEST_CASE("a change of difficulty lets the run go on, without a record") {
  Tab tab;
  tab.eat(2);
  tab.app.choose("speed", "hard");
  CHECK(tab.phase() == paused);
  CHECK(tab.game().intervalMs() == 100);
  tab.eat(1);
  tab.app.perform(Action::giveUp);
  CHECK(tab.game().score() == 3);
  CHECK(tab.app.exportRecords() == writeRecordsFile({}));
}

TEST_CASE("a script steers in time for the next step, and sets no record") {
  Tab tab("speed=20");
  tab.host.onStep = [&] { tab.app.steerByScript(towardsFood(tab.game().board())); };
  tab.app.steerByScript(up);
  while (tab.game().score() < 5) tab.app.advance(100);
  tab.app.perform(Action::giveUp);
  CHECK(tab.status().isAssisted);
  CHECK(tab.topScores().empty());
}

TEST_CASE("the autopilot fills the board in a run that can be shared, and sets no record") {
  Tab tab("size=8x7");
  tab.app.perform(Action::autopilot);
  tab.app.choose("pace", "turbo");
  CHECK(tab.status().isWinCertain);
  while (tab.phase() == playing) tab.app.advance(16);
  CHECK(tab.game().end() == End::won);
  CHECK(tab.topScores().empty());
  Tab friendly;
  friendly.app.open(tab.code());
  friendly.app.perform(Action::skipToEnd);
  CHECK(looksTheSame(friendly.game(), tab.game()));
}

TEST_CASE("steering takes control back, at the normal pace") {
  Tab tab("twists=fog");
  tab.app.perform(Action::autopilot);
  tab.app.choose("pace", "16");
  tab.wait(100);
  CHECK_FALSE(tab.status().isWinCertain);
  const Direction turn = turned(tab.game().heading(), 1);
  tab.app.steer(turn);
  CHECK(tab.app.choice("pace") == "1");
  tab.step();
  CHECK(tab.game().progress().last.tried == turn);
  CHECK_FALSE(tab.status().isPiloted);
}

TEST_CASE("a hint leads to the food, and marks the run assisted") {
  Tab tab;
  tab.app.choose("hint", "on");
  CHECK(tab.app.session().hint().back() == tab.game().board().food()[0].cell);
  tab.app.perform(Action::start);
  CHECK(tab.status().isAssisted);
}

}  // namespace
}  // namespace snake::test
