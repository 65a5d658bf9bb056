#include "replay/link.h"
#include "replay/replay.h"
#include "support/games.h"

namespace snake::test {
namespace {

std::string sampleCode() {
  return encodeRun(playRoaming(settingsFrom("twists=portals"), 7, 300).run);
}

std::optional<Fault> faultOf(std::string_view text) {
  auto run = readSharedRun(text);
  if (!run) return run.error();
  if (Replay(std::move(*run)).check() == Replay::Check::illegal) return Fault::illegal;
  return std::nullopt;
}

TEST_CASE("a run replays to the same end, with changes of speed and giving up") {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    Settings settings = presets[seed % presets.size()].settings;
    settings.twists = static_cast<TwistSet>(random.below(allTwists + 1));
    auto [game, run] = playRoaming(settings, random.next(), 100);
    if (!game.isOver()) run.changeSpeed(game, 77);
    while (!game.isOver() && game.steps() < 300) run.play(game, roaming(game.board(), random));
    run.gaveUp = !game.isOver();
    game.giveUp();

    Replay replay(decodeRun(encodeRun(run)).value());
    REQUIRE(replay.check() == Replay::Check::legal);
    REQUIRE(looksTheSame(replay.game(), game));
    REQUIRE(encodeRun(replay.runSoFar()) == encodeRun(run));
  }
}

TEST_CASE("seeking gives the game as it was, and a run can be played on from there") {
  const Settings settings = settingsFrom("size=30x30&start=corner");
  const Played whole = play(settings, 1, 20'000, alongTheLoop);
  Replay replay(whole.run);
  CHECK(replay.check(100) == Replay::Check::unfinished);
  REQUIRE(replay.check() == Replay::Check::legal);
  for (const int step : {4097, 0, 20'000, 4096, 12'345, 12'344}) {
    replay.seek(step);
    REQUIRE(looksTheSame(replay.game(), play(settings, 1, step, alongTheLoop).game));
  }
  Played rest{replay.game(), replay.runSoFar()};
  while (rest.game.steps() < 20'000) rest.run.play(rest.game, alongTheLoop(rest.game.board()));
  CHECK(encodeRun(rest.run) == encodeRun(whole.run));

  replay.seekTime(150 * 5000 + 149);
  CHECK(replay.game().steps() == 5000);
}

TEST_CASE("a hundred food on the default board make a short link") {
  const auto lettersFor = [](const char* query, auto player) {
    Played played = play(settingsFrom(query), 1, 0, player);
    while (played.game.score() < 100) played.run.play(played.game, player(played.game.board()));
    return encodeRun(played.run).size();
  };
  CHECK(lettersFor("size=15x16&start=corner", alongTheLoop) < 900);
  CHECK(lettersFor("twists=zen", towardsFood) < 900);
}

TEST_CASE("links open as chat apps and mail deliver them") {
  const std::string code = sampleCode();
  const std::string link = "https://snake.example/play/#run=" + code;
  const auto brokenBy = [&](const char* gap) {
    return link.substr(0, 29) + gap + link.substr(29, 30) + gap + link.substr(59);
  };
  for (const std::string& text :
       {code,
        link,
        "\ufeff " + code + "\r\n",
        link + ".",
        "(" + link + ")",
        "<" + link + ">",
        "\"" + code + "\"",
        link + "。",
        "Look: " + link + " so good",
        link + "&utm_source=chat",
        link + "?fbclid=x",
        "https://snake.example/?utm_source=a#run=" + code,
        "https://snake.example/#s=1&RUN=" + code,
        "https://mail.example/?to=https%3A%2F%2Fsnake.example%2F%2523run%253D" + code + "&x=1",
        brokenBy(" "),
        brokenBy("\r\n"),
        brokenBy("\n> "),
        brokenBy("%20"),
        brokenBy("%0D%0A"),
        brokenBy("\u200b")}) {
    INFO(text);
    const auto run = readSharedRun(text);
    REQUIRE(run);
    CHECK(encodeRun(*run) == code);
  }
}

TEST_CASE("every cut is told as a cut, and every changed letter is caught") {
  const std::string code = sampleCode();
  for (std::size_t at = 0; at < code.size(); ++at) {
    REQUIRE(faultOf("#run=" + code.substr(0, at)) == Fault::cutOff);
    std::string changed = code;
    changed[at] = changed[at] == 'x' ? 'y' : 'x';
    REQUIRE(faultOf(changed) == (at < 2 ? Fault::unrecognised : Fault::altered));
  }
}

TEST_CASE("each other kind of bad run has its own fault") {
  CHECK(faultOf("hello") == Fault::unrecognised);
  CHECK(faultOf("S2" + sampleCode().substr(2)) == Fault::newer);
  CHECK(faultOf(std::string(maxTextBytes + 1, 'A')) == Fault::tooLarge);
  CHECK(faultOf(encodeRun({.settings = {}, .steps = maxSteps + 1})) == Fault::tooLong);
  CHECK(faultOf(encodeRun({.settings = {.width = 101}})) == Fault::illegal);
  CHECK(faultOf(encodeRun({.settings = {.width = 9, .maze = Maze::box}})) == Fault::illegal);
  CHECK(faultOf(encodeRun({.settings = {}, .steps = 2, .speedChanges = {{1, 5}}})) ==
        Fault::illegal);

  // Straight on from the centre hits the wall on step 8.
  CHECK_FALSE(faultOf(encodeRun({.settings = {}, .steps = 8})));
  CHECK(faultOf(encodeRun({.settings = {}, .steps = 9})) == Fault::illegal);
  CHECK(faultOf(encodeRun({.settings = {}, .steps = 8, .gaveUp = true})) == Fault::illegal);
  Run unusedTurn{.settings = {}, .steps = 3};
  unusedTurn.turns.add({4, true});
  CHECK(faultOf(encodeRun(unusedTurn)) == Fault::illegal);
}

}  // namespace
}  // namespace snake::test
