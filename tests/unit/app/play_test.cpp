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
  const std::map<Action, Results> results{
      {Action::start, {playing, playing, playing, over}},
      {Action::pause, pauses},
      {Action::go, {playing, playing, playing, ready}},
      {Action::toggle, {playing, paused, playing, ready}},
      {Action::restart, deals},
      {Action::giveUp, {ready, over, over, over}},
      {Action::takeBack, {ready, playing, paused, playing}},
      {Action::autopilot, {playing, playing, playing, playing}},
      {Action::surprise, deals},
      {Action::daily, deals},
      {Action::workshop, deals},
      {Action::versus, {playing, playing, playing, playing}},
      {Action::followSuggestion, {ready, playing, paused, ready}},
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
  for (const Direction turn : {right, left, right, up, up, down, left, down, right})
    tab.app.steer(turn);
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
  CHECK(tab.model().isWarning);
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

TEST_CASE("a first key that is backwards or fatal starts nothing, and shows why") {
  Tab tab("preset=retro");
  for (const auto& [key, why] : {std::pair{left, Refusal::backwards}, {up, Refusal::blocked}}) {
    tab.app.steer(key);
    CHECK((tab.phase() == ready && tab.model().refusal == why));
    CHECK(tab.app.takeCues().back().kind == CueKind::bump);
  }
  tab.app.steer(down);
  CHECK((tab.phase() == playing && !tab.model().refusal));
}

TEST_CASE("a run that has scored can be brought back, paused and still eligible") {
  Tab tab;
  tab.eat(4);
  const Game good = tab.game();
  SUBCASE("after Restart") { tab.press({Action::restart}); }
  SUBCASE("after Restart twice") { tab.press({Action::restart, Action::restart}); }
  SUBCASE("after the next run has been started and lost") {
    tab.press({Action::restart});
    tab.app.steer(up);
    tab.crash();
  }
  SUBCASE("after Give up") { tab.press({Action::giveUp}); }
  SUBCASE("after another size") {
    tab.app.choose("size", "20x20");
    tab.press({Action::confirm});
  }
  CHECK(tab.keptScores() == Scores{4});
  tab.press({Action::undo});
  CHECK((tab.phase() == paused && looksTheSame(tab.game(), good)));
  CHECK(looksTheSame(tab.another().game(), good));
  CHECK_FALSE(tab.app.allows(Action::undo));
  tab.eat(1);
  tab.press({Action::giveUp});
  CHECK(tab.keptScores() == Scores{5});
}

TEST_CASE("Undo is not offered after a crash, nor once the next run is well under way") {
  Tab tab("edges=wrap");
  tab.eat(1);
  tab.press({Action::restart, Action::start});
  tab.wait(11'000);
  CHECK_FALSE(tab.app.allows(Action::undo));
  Tab crashed;
  crashed.eat(1);
  crashed.crash();
  crashed.press({Action::restart});
  CHECK_FALSE(crashed.app.allows(Action::undo));
}

TEST_CASE("Undo goes after several short runs, and on the way into the Workshop") {
  Tab tab("size=40x40&speed=500&seed=1");
  tab.score(1);
  SUBCASE("three runs of four seconds") {
    for (int run = 0; run < 3; ++run) {
      tab.press({Action::restart, Action::start});
      tab.wait(4000);
      CHECK(tab.app.allows(Action::undo) == (run < 2));
    }
  }
  SUBCASE("the Workshop") {
    tab.press({Action::workshop, Action::tryDraft});
    CHECK_FALSE(tab.app.allows(Action::undo));
  }
}

TEST_CASE("step by step, each press is one step, and a fatal one is refused") {
  Tab tab("speed=step&size=6x6&seed=3&goal=3");
  tab.app.steer(right);
  tab.app.steerByScript(right);
  CHECK(tab.game().steps() == 2);
  tab.wait(3000);
  CHECK_FALSE(tab.app.needsTime());
  for (const Direction fatal : {right, left}) {
    tab.app.steerByScript(fatal);
    tab.app.steer(fatal);
    CHECK((tab.game().steps() == 2 && tab.phase() == playing && tab.model().refusal));
  }

  tab.press({Action::restart});
  tab.eat(3);
  CHECK(tab.model().best ==
        Figures{3, 5, 120. * tab.game().steps(), tab.game().steps(), Unit::moves});
}

TEST_CASE("step by step, a snake with no move left has crashed") {
  Tab tab("speed=step&size=6x6&start=corner&seed=1");
  while (tab.game().board().snake().length() < 8 ||
         tab.game().board().snake().head() != Point{0, 2})
    tab.app.steer(alongTheLoop(tab.game().board()));
  for (const Direction turn : {right, up, up, left, down}) tab.app.steer(turn);
  tab.wait(200);
  CHECK(tab.game().hasCrashed());
}

TEST_CASE("step by step, a script that answers every step plays on without recursing") {
  Tab tab("speed=step&size=6x6&start=corner");
  tab.host.onStep = [&] { tab.app.steerByScript(alongTheLoop(tab.game().board())); };
  tab.app.steerByScript(right);
  CHECK(tab.game().end() == End::won);
}

TEST_CASE("a script steers in time for the next step, and sets no record") {
  Tab tab("speed=20");
  tab.host.onStep = [&] { tab.app.steerByScript(towardsFood(tab.game().board())); };
  tab.app.steerByScript(up);
  while (tab.game().score() < 5) tab.app.advance(100);
  tab.app.perform(Action::giveUp);
  CHECK(tab.model().eligibility == Eligibility::assisted);
  CHECK(tab.keptScores().empty());
}

TEST_CASE("the autopilot fills the board in a run that can be shared, and sets no record") {
  Tab tab("size=8x7");
  tab.app.perform(Action::autopilot);
  tab.app.setPace(Pace::turbo);
  CHECK(tab.model().isWinCertain);
  while (tab.phase() == playing) tab.app.advance(16);
  CHECK(tab.game().end() == End::won);
  CHECK(tab.keptScores().empty());
  Tab friendly;
  friendly.app.open(tab.link());
  friendly.app.perform(Action::skipToEnd);
  CHECK(looksTheSame(friendly.game(), tab.game()));
}

TEST_CASE("steering takes control back, at the normal pace") {
  Tab tab("twists=fog");
  tab.app.perform(Action::autopilot);
  tab.app.setPace(Pace::sixteenTimes);
  tab.wait(100);
  CHECK_FALSE(tab.model().isWinCertain);
  const Direction turn = turned(tab.game().heading(), 1);
  tab.app.steer(turn);
  CHECK(tab.model().pace == Pace::normal);
  tab.step();
  CHECK(tab.game().progress().last.tried == turn);
  CHECK_FALSE(tab.model().isPiloted);
}

TEST_CASE("a hint leads to the food, and marks the run assisted") {
  Tab tab;
  tab.press({Action::hint});
  CHECK(tab.app.frame().hint.back() == tab.game().board().food()[0].cell);
  tab.app.perform(Action::start);
  CHECK(tab.model().eligibility == Eligibility::assisted);
}

}  // namespace
}  // namespace snake::test
