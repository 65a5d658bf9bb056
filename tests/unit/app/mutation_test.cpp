// A quick, seeded stand-in for `tools/test fuzz`. Each target aborts if a property fails.
#include "../../fuzz/targets.h"
#include "support/matches.h"
#include "support/workshop.h"

namespace snake::test {
namespace {

std::string mutated(std::string text, Random& random) {
  for (int edits = random.between(1, 3); edits > 0 && !text.empty(); --edits) {
    const std::size_t at = random.next() % text.size();
    const char byte =
        random.below(2) == 0 ? static_cast<char>(random.next()) : text[random.next() % text.size()];
    text.replace(at, random.next() % 3, random.next() % 3, byte);
  }
  return text;
}

TEST_CASE("mutated runs, saves and addresses break nothing") {
  Tab tab("twists=portals,bonus");
  tab.app.choose("name", "梅 Mei");
  tab.score(4);
  const std::string code = shownCode(tab.app);
  const std::string unsignedCode = encodeRun(tab.app.shown().run());
  const std::string contents(unsealed(runKind, unsignedCode).value().contents);
  tab.app.choose("snakes", "you,easy,easy");
  tab.app.choose("size", "10x8");
  finishMatch(tab);
  const std::string match = encodeRun(tab.app.shown().run());
  const std::array samples{
      code,
      contents,
      std::string(unsealed(runKind, match).value().contents),
      std::string("?play=versus&snakes=you,easy,you&size=8x6&twists=keys"),
      tab.exported(),
      encodePreferences({}),
      std::string("?preset=loop&size=30%C3%9720&speed=nightmare+&maze=box&seed=7")};
  Random random(1);
  int stillOpened = 0;
  for (std::size_t round = 0; round < 2000; ++round) {
    const std::string text = mutated(samples[round % samples.size()], random);
    fuzz::run(text);
    fuzz::save(text);
    fuzz::address(text);
    stillOpened += static_cast<int>(decodeRun(fuzz::asCode(runKind, text)).has_value());
  }
  CHECK(stillOpened > 50);  // or the mutations would never get past the header
}

TEST_CASE("mutated level text breaks nothing") {
  const std::string sample = "edges: wrap\naA.$_.\n.oo>.*\n...##.\n.*.#@.\nRuXxtg\n...mo.\n";
  Random random(1);
  int stillRead = 0;
  for (int round = 0; round < 800; ++round) {
    const std::string text = mutated(sample, random);
    fuzz::level(text);
    stillRead += static_cast<int>(readLevels(text).has_value());
  }
  CHECK(stillRead > 50);
}

TEST_CASE("mutated level links break nothing") {
  Tab maker;
  maker.app.open(bendText);
  const std::string code = levelLink(maker).substr(7);
  const std::string contents(unsealed(levelKind, code).value().contents);
  Random random(1);
  int stillOpened = 0;
  for (int round = 0; round < 800; ++round) {
    const std::string text = mutated(contents, random);
    fuzz::link(text);
    stillOpened += static_cast<int>(decodeLevel(fuzz::asCode(levelKind, text)).has_value());
  }
  CHECK(stillOpened > 30);
}

TEST_CASE("cramped mazes, dead ends and shut-in starts can all be played") {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    Sketch sketch{{random.between(6, 12), random.between(6, 12), random.below(2) == 0}};
    const int percentWall = random.below(100);
    for (char& cell : sketch.letters) cell = random.below(100) < percentWall ? '#' : '.';
    if (round % 3 == 0) sketch.letters.replace(7, 1, ">").replace(30, 1, "*");
    fuzz::playDrawing(sketch);
  }
}

}  // namespace
}  // namespace snake::test
