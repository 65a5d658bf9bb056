// Runs and records as text: their versions, and finding them among other words.
#include "formats/fields.h"
#include "formats/search.h"
#include "formats/version1.h"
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
        "Beat this: " + code,
        "我得了17分：" + code + "，你呢？",
        "[14:02] " + code,
        "best run = 17, see " + link,
        "100% S1 & R2D2? #snake " + code,
        "It was cut off: " + code.substr(0, 30) + "\nAgain: " + code,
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
  CHECK(faultOf("S3" + sampleCode().substr(2)) == Fault::newer);
  CHECK(faultOf(std::string(maxTextBytes + 1, 'A')) == Fault::tooLarge);
  CHECK(faultOf(encodeRun({.deal = {}, .steps = maxSteps + 1})) == Fault::tooLong);
  CHECK(faultOf(encodeRun({{{.width = 101}}})) == Fault::illegal);
  CHECK(faultOf(encodeRun({{{.width = 9, .maze = Maze::box}}})) == Fault::illegal);
  CHECK(faultOf(encodeRun({.deal = {}, .steps = 2, .speedChanges = {{1, 5}}})) == Fault::illegal);

  // Straight on from the centre hits the wall on step 8.
  CHECK_FALSE(faultOf(encodeRun({.deal = {}, .steps = 8})));
  CHECK(faultOf(encodeRun({.deal = {}, .steps = 9})) == Fault::illegal);
  CHECK(faultOf(encodeRun({.deal = {}, .steps = 8, .gaveUp = true})) == Fault::illegal);
  Run unusedTurn{.deal = {}, .steps = 3};
  unusedTurn.turns.add({4, true});
  CHECK(faultOf(encodeRun(unusedTurn)) == Fault::illegal);
}

TEST_CASE("text that is nothing but headers is refused, not summed once for each") {
  const std::string header = sealed(runKind, 1, std::string(300'000, 'A')).substr(0, 7);
  std::string text;
  while (text.size() < 1'000'000) text += header;
  CHECK(faultOf(text) == Fault::altered);
}

TEST_CASE("a run is written in the lowest version that holds it") {
  for (const auto& [query, start] : {std::pair{"twists=fog,zen", "S1"}, {"goal=25", "S2"}}) {
    const Run run = playRoaming(settingsFrom(query), 7, 100).run;
    CHECK(encodeRun(run).starts_with(start));
    CHECK(decodeRun(encodeRun(run)).value().deal == run.deal);
  }
}

TEST_CASE("an unknown field is skipped if it may be, and is otherwise newer") {
  const Run run = playRoaming({}, 7, 50).run;
  const auto withField = [&](char tag) {
    FieldWriter fields;
    fields.addLetters(tag, "whatever0");
    return sealed(runKind, 2, fields.followedBy(version1::runBody(run)));
  };
  CHECK(encodeRun(decodeRun(withField('z')).value()) == encodeRun(run));
  CHECK(faultOf(withField('Z')) == Fault::newer);
}

TEST_CASE("an unknown twist, maze or edition is newer, not illegal") {
  CHECK(faultOf(encodeRun({{{.twists = TwistSet{1} << 40}}})) == Fault::newer);
  CHECK(faultOf(encodeRun({{{.maze = static_cast<Maze>(mazeNames.size())}}})) == Fault::newer);
  CHECK(faultOf(encodeRun({{.settings = {}, .edition = latestEdition + 1}})) == Fault::newer);
}

TEST_CASE("a records file opens among other words, and only its damaged entries are lost") {
  std::vector<Record> records;
  for (const RunId id : {0U, 7U, 4'000'000'000U}) {
    const auto [game, run] = playRoaming({}, id, 200);
    records.push_back(recordOf(run, game, 20'000, id));
  }
  const std::string file = writeRecordsFile(records);
  const std::string signature = "-- \nSent from my phone; R2D2 fan; https://a.example/#run=";
  for (const std::string& text : {"Here they are:\n" + file, file + signature + sampleCode()}) {
    CHECK(readRecordsFile(text).value().records == records);
    CHECK(readRecordsFile(text).value().faults.empty());
    CHECK(faultOf(text) == Fault::unrecognised);
  }
  for (const std::size_t at : {0U, 3U, 20U}) {
    std::string damaged = file;
    damaged[file.find(encodeRecord(records[1])) + at] = '_';
    CHECK(readRecordsFile(damaged).value().records == std::vector{records[0], records[2]});
    CHECK(readRecordsFile(damaged).value().faults == std::vector{Fault::altered});
  }
}

}  // namespace
}  // namespace snake::test
