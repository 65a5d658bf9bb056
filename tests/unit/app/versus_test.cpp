// Playing a match: its settings, its rounds, and who steers which snake.
#include "support/matches.h"

namespace snake::test {
namespace {

using enum Direction;

// Two people who never meet: each goes round a square of four cells, one step at a time.
void circle(Tab& tab) {
  tab.app.steer(turned(tab.game().heading(0), 1), Device::wasd);
  tab.app.steer(turned(tab.game().heading(1), 1), Device::arrows);
  tab.step();
}

TEST_CASE("one action starts a match against Normal, after a countdown from three") {
  Tab tab;
  tab.press({Action::versus});
  CHECK(tab.settings() == versusDefaults());
  CHECK(tab.phase() == Phase::playing);
  for (const int number : {3, 2, 1}) {
    CHECK(matchIn(tab).countdown == number);
    tab.wait(800);
  }
  CHECK(tab.game().steps() == 0);
  using enum CueKind;
  CHECK(cueKinds(tab) == std::vector{reset, count, count, count, go});
  tab.wait(1500);
  CHECK(tab.game().steps() == 10);
}

TEST_CASE(
    "a match that began by itself goes back to its start if nobody steers in the first round") {
  Tab tab;
  tab.press({Action::versus});
  tab.wait(60'000);
  CHECK((tab.phase() == Phase::ready && matchIn(tab).isUnplayed));
  CHECK_FALSE(tab.app.allows(Action::undo));
  CHECK(tab.another().phase() == Phase::ready);

  tab.press({Action::versus});
  tab.app.steer(up);
  tab.wait(60'000);
  CHECK(tab.model().tallies.size() == 1);
}

TEST_CASE("leaving a run that has scored for a match asks first") {
  Tab tab;
  tab.eat(1);
  tab.press({Action::versus, Action::decline});
  CHECK_FALSE(tab.model().match);
  tab.press({Action::versus, Action::confirm});
  CHECK(matchIn(tab).countdown == 3);
  CHECK(tab.keptScores() == Scores{1});
}

TEST_CASE("what is chosen during Versus is remembered for Versus, and leaves the solo game alone") {
  Tab tab;
  tab.app.choose("size", "20x20");
  const Settings solo = tab.settings();
  tab.press({Action::versus});
  const char* const query =
      "speed=100&size=24x24&edges=wrap&maze=box&twists=bricks&food=5&snakes=you,you,hard";
  for (const Field& field : queryFields(query)) tab.app.choose(field.name, field.value);
  tab.app.choose("theme", "dark");
  CHECK(tab.deal().settings == settingsFrom(query));
  CHECK(tab.model().choices.settings == settingsFrom(query));
  CHECK(tab.model().eligibility == Eligibility::counts);
  CHECK(tab.reloaded().settings() == settingsFrom(query));

  Tab later = tab.another();
  CHECK(later.settings() == solo);
  CHECK(later.app.preferences().theme == Theme::dark);
  later.press({Action::versus});
  CHECK(later.settings() == settingsFrom(query));
  later.press({Action::ownBoard});
  CHECK(later.settings() == solo);
}

TEST_CASE("a mode or a goal leads back to the solo game") {
  for (const Field& field : queryFields("preset=loop&goal=25")) {
    Tab tab("play=versus");
    tab.app.choose(field.name, field.value);
    CHECK(tab.settings() == settingsFrom(field.name + '=' + field.value));
  }
}

TEST_CASE("an address that asks for Versus gives its settings to Versus, for that visit") {
  CHECK(Tab("play=+Versus").settings() == versusDefaults());
  CHECK(Tab("play=versus&preset=loop").settings() == settingsFrom("preset=loop&snakes=you,normal"));
  Tab tab("snakes=You,+hard&size=30x20&seed=7");
  CHECK(tab.phase() == Phase::ready);
  CHECK(tab.deal() == Deal{settingsFrom("snakes=you,hard&size=30x20&food=3"), 7});
  tab.press({Action::ownBoard});
  CHECK(tab.settings() == Settings{});
  CHECK(tab.browser().storage.empty());

  Tab bad("snakes=you");
  CHECK(bad.notices() == Kinds{NoticeKind::badSetting});
  CHECK(bad.settings() == Settings{});
}

TEST_CASE("what Versus cannot have is left out, with the reason") {
  using enum NoticeKind;
  Tab tab("play=versus&speed=step&goal=25&twists=fog,bricks");
  CHECK(tab.notices() == Kinds{twistRefused, versusIsTimed, versusHasNoGoal});
  CHECK(settingText(tab.settings(), "twists") == "bricks");
  tab.app.choose("speed", "step");
  CHECK(tab.notices() == Kinds{versusIsTimed});
  for (int press = 0; press < 20; ++press) tab.press({Action::surprise});
  CHECK(tab.notices().empty());
  CHECK(tab.settings().isVersus());
  for (const Action action : {Action::autopilot, Action::hint, Action::takeBack})
    CHECK_FALSE(tab.app.allows(action));
}

TEST_CASE("a hint that was left on neither shows in a match nor keeps it from counting") {
  Tab tab;
  tab.press({Action::hint, Action::versus});
  tab.step();
  CHECK(tab.app.frame().hint.empty());
  CHECK(tab.model().eligibility == Eligibility::counts);
}

TEST_CASE("a lone person steers with anything, whichever seat is theirs") {
  for (const Device device : {Device::wasd, Device::ijkl, Device::gamepad3, Device::touch1}) {
    Tab tab("snakes=easy,you");
    tab.app.steer(up, device);
    tab.step();
    CHECK(tab.game().heading(1) == up);
  }
}

TEST_CASE("each device takes a snake of its own, its usual one if that is free") {
  using enum Device;
  const auto seatsOf = [](const char* snakes, std::initializer_list<Device> devices) {
    Controls controls;
    controls.seat(settingsFrom(snakes).snakes);
    std::string seats;
    for (const Device device : devices)
      seats += "0123-"[controls.seatOf(device, false).value_or(4)];
    return seats;
  };
  CHECK(seatsOf("snakes=you,you", {arrows, wasd, ijkl, gamepad1, arrows}) == "10--1");
  CHECK(seatsOf("snakes=you,you", {gamepad1, wasd, gamepad1}) == "010");
  CHECK(seatsOf("snakes=you,you", {arrows, gamepad2}) == "10");
  CHECK(seatsOf("snakes=you,you", {ijkl, arrows, touch1, touch2, touch3}) == "0101-");
  CHECK(seatsOf("snakes=hard,you,easy,you", {gamepad2, gamepad1}) == "31");
  CHECK(seatsOf("snakes=you,you,you,you", {ijkl, gamepad1, arrows, wasd}) == "2013");
  CHECK(seatsOf("snakes=hard,hard", {wasd, touch1}) == "--");
}

TEST_CASE("a spare device takes over only during a countdown, and the page is told") {
  Tab tab("snakes=you,you");
  tab.app.steer(down, Device::wasd);
  tab.app.steer(up, Device::arrows);
  tab.step();
  tab.app.steer(right, Device::gamepad1);
  tab.step();
  CHECK(tab.game().heading(0) == down);
  tab.press({Action::pause, Action::start});
  tab.app.steer(right, Device::gamepad1);
  CHECK(matchIn(tab).seats[0].device == Device::gamepad1);
  CHECK(matchIn(tab).seats[1].device == Device::arrows);
  tab.step();
  CHECK(tab.game().heading(0) == right);
}

TEST_CASE("in a countdown only the latest press counts, and in play each waits its step") {
  Tab tab("snakes=you,you");
  for (const Direction direction : {up, left, down}) tab.app.steer(direction, Device::wasd);
  CHECK(tab.app.frame().facing[0] == down);
  tab.step();
  CHECK(tab.game().heading(0) == down);
  for (const Direction direction : {right, up}) tab.app.steer(direction, Device::wasd);
  for (const Direction direction : {right, up}) {
    tab.step();
    CHECK(tab.game().heading(0) == direction);
    CHECK(tab.game().heading(1) == left);
  }
}

TEST_CASE("a round says who won and why, and the next one counts down with no turn left over") {
  Tab tab("snakes=you,you");
  tab.app.steer(up, Device::wasd);
  finishRound(tab);
  const MatchModel ended = matchIn(tab);
  CHECK(ended.winner == 1);
  CHECK(ended.knockouts == std::vector{Knockout{0, Death::Cause::wall, 0}});
  CHECK(ended.seats[1].rounds == 1);
  CHECK(tab.phase() == Phase::playing);

  tab.app.steer(up, Device::arrows);
  tab.step();
  CHECK(matchIn(tab).round == 2);
  CHECK(matchIn(tab).countdown == 3);
  CHECK(matchIn(tab).knockouts.empty());
  tab.step();
  CHECK(tab.game().heading(1) == left);
}

TEST_CASE("closing walls are shown and heard before they close") {
  Tab tab("snakes=you,you&speed=50&food=1&seed=1");
  tab.press({Action::start});
  while (tab.game().steps() < Rings::firstStep - Rings::stepsOfWarning - 1) circle(tab);
  CHECK_FALSE(matchIn(tab).isClosingIn);
  tab.app.takeCues();
  while (tab.game().steps() < Rings::firstStep) {
    circle(tab);
    CHECK(matchIn(tab).isClosingIn == (tab.game().steps() < Rings::firstStep));
  }
  const std::vector<CueKind> cues = cueKinds(tab);
  CHECK(std::ranges::count(cues, CueKind::closing) == 5);
  CHECK(cues.back() == CueKind::closed);
}

TEST_CASE("once every person is out, the round hurries to its end, which is not hurried") {
  Tab tab("snakes=you,easy,normal&size=30x20");
  runUntil(tab, [&] {
    if (tab.phase() == Phase::over) tab.press({Action::restart, Action::start});
    return matchIn(tab).isHurried;
  });
  const int before = tab.game().steps();
  int frames = 0;
  for (; !matchIn(tab).isRoundOver; ++frames) tab.app.advance(16);
  CHECK(tab.game().steps() - before > frames);
  tab.wait(Match::restAfterRoundMs);
  CHECK(matchIn(tab).isRoundOver);
}

TEST_CASE("a match plays alike at any frame rate, and across a reload") {
  const char* const address = "snakes=you,easy,normal&size=12x10&seed=3";
  Tab steady(address);
  const auto isInThirdRound = [](const Tab& each) { return each.game().match()->round() == 2; };
  runUntil(steady, [&] { return isInThirdRound(steady); });

  Tab tab(address);
  tab.press({Action::start});
  while (tab.game().steps() < 15) tab.app.advance(7);
  Tab back = tab.reloaded();
  CHECK(back.phase() == Phase::paused);
  CHECK(shownCode(back.app) == shownCode(tab.app));
  runUntil(back, [&] { return isInThirdRound(back); });
  CHECK(shownCode(back.app) == shownCode(steady.app));
}

TEST_CASE("a killed browser keeps the rounds that were played, and Undo a restarted match") {
  Tab tab;
  tab.press({Action::versus});
  finishRound(tab);
  CHECK(matchIn(tab.another()).seats == matchIn(tab).seats);
  tab.press({Action::restart, Action::undo});
  CHECK(matchIn(tab).seats[1].rounds == 1);
}

TEST_CASE("Space starts a rematch, once the result has been seen") {
  Tab tab("play=versus");
  finishMatch(tab);
  CHECK(tab.model().figures.rounds == std::vector{0, 3});
  tab.press({Action::toggle});
  CHECK(tab.phase() == Phase::over);
  tab.wait(1000);
  tab.press({Action::toggle});
  CHECK(matchIn(tab).countdown == 3);
  CHECK(tab.model().figures.rounds == std::vector{0, 0});
}

TEST_CASE("a shared match is watched to the same end, and its board can be played") {
  Tab tab("snakes=easy,you&size=12x10");
  finishMatch(tab);
  Tab friendly(tab.link());
  friendly.press({Action::toggle});
  CHECK(friendly.model().replay);
  finishMatch(friendly);
  CHECK(matchIn(friendly) == matchIn(tab));
  CHECK(friendly.model().tallies.empty());

  friendly.press({Action::race});
  CHECK(friendly.settings() == tab.settings());
  CHECK_FALSE(friendly.model().ghost);
  friendly.press({Action::ownBoard});
  CHECK(friendly.settings() == Settings{});
}

TEST_CASE("a script steers the first person") {
  Tab tab("snakes=easy,you,you");
  const Direction other = tab.game().heading(2);
  const Direction wanted = turned(tab.game().heading(1), 1);
  tab.app.steerByScript(wanted);
  tab.step();
  CHECK(tab.game().heading(1) == wanted);
  CHECK(tab.game().heading(2) == other);
  CHECK(tab.model().eligibility == Eligibility::assisted);
}

}  // namespace
}  // namespace snake::test
