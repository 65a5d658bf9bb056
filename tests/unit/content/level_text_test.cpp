#include "content/level_text.h"

#include <doctest/doctest.h>

namespace snake::test {
namespace {

using enum LevelError::Cause;

constexpr std::string_view bend = R"(name: Round the bend
edges: wall
..........
.oo>...*..
.....###..
.*...#@...
.....#....
..........
)";

Level bendLevel() {
  return {.grid = {10, 6},
          .walls = {{5, 2}, {6, 2}, {7, 2}, {5, 3}, {5, 4}},
          .snakes = {{{3, 1}, Direction::right, 3}},
          .food = {{7, 1}, {1, 3}},
          .burrow = Point{6, 3}};
}

std::string bareRows(int count, std::size_t width = 6) {
  std::string rows;
  for (int row = 0; row < count; ++row) rows += std::string(width, '.') + '\n';
  return rows;
}

std::string replaced(std::string_view text, char old, std::string_view with) {
  std::string result;
  for (const char& letter : text) result += letter == old ? with : std::string_view(&letter, 1);
  return result;
}

Level onlyLevelIn(const std::string& text) {
  const auto levels = readLevels(text);
  REQUIRE(levels.has_value());
  REQUIRE(levels->size() == 1);
  return levels->front().level;
}

TEST_CASE("level text gives the name, and everything that is drawn") {
  CHECK(readLevels(bend).value().front().name == "Round the bend");
  CHECK(readLevels(replaced(bend, ' ', "\u00a0")).value().front().name == "Round the bend");
  CHECK(onlyLevelIn(std::string(bend)) == bendLevel());
}

TEST_CASE("level text is the same however it was saved or pasted") {
  for (const char* ending : {"\r\n", "\r", " \t\n", "\n\n", "\n    "})
    CHECK(onlyLevelIn(replaced(bend, '\n', ending)) == bendLevel());
  CHECK(onlyLevelIn("\xef\xbb\xbf" + std::string(bend)) == bendLevel());
  CHECK(onlyLevelIn(replaced(bend, 'o', "O")) == bendLevel());
  CHECK(onlyLevelIn("---\n" + std::string(bend) + "-----") == bendLevel());
  CHECK(onlyLevelIn(std::string(bend.substr(0, bend.size() - 1))) == bendLevel());
  CHECK(onlyLevelIn("```\n" + std::string(bend) + "```\n—") == bendLevel());
  CHECK(onlyLevelIn(">> " + replaced(bend, '\n', "\u00a0\n> > ")) == bendLevel());
  CHECK(onlyLevelIn(replaced(bend, ':', "：")) == bendLevel());
  CHECK(onlyLevelIn("……\n" + bareRows(5)) == Level{.grid = {6, 6}});
}

TEST_CASE("a body can face any way, and lie across an edge that wraps") {
  const auto snakeIn = [](const std::string& rows) {
    return onlyLevelIn("EDGES : Wrap\n" + rows + bareRows(4)).snakes.at(0);
  };
  CHECK(snakeIn(">...oo\n......\n") == Pose{{0, 0}, Direction::right, 3});
  CHECK(snakeIn("<ooooo\n......\n") == Pose{{0, 0}, Direction::left, 6});
  CHECK(snakeIn(".^....\n.o....\n") == Pose{{1, 0}, Direction::up, 2});
  CHECK(snakeIn(".o....\n.V....\n") == Pose{{1, 1}, Direction::down, 2});
}

TEST_CASE("each level in a file has its own settings, and a maze needs no snake") {
  const auto levels = readLevels("edges: wrap\n" + bareRows(6) + "---\n" + bareRows(100, 100));
  REQUIRE(levels.value().size() == 2);
  CHECK(levels->front().level == Level{.grid = {6, 6, true}});
  CHECK(levels->back().level == Level{.grid = {100, 100}});
}

TEST_CASE("a name is measured in characters") {
  const std::string name = replaced(std::string(longestLevelName, 'x'), 'x', "蛇");
  CHECK(readLevels("name: " + name + '\n' + bareRows(6)).value().front().name == name);
}

TEST_CASE("an error in level text has its cause, line and column") {
  const std::string five = bareRows(5);
  for (const auto& [text, error] : std::initializer_list<std::pair<std::string, LevelError>>{
           {std::string(mostLevelTextBytes + 1, '\n'), {tooLong, 1, 1}},
           {"", {noGrid, 1, 1}},
           {"name: Empty\n---\n", {noGrid, 2, 1}},
           {"name: A\nedge: wrap\n", {unknownKey, 2, 1}},
           {"name: A\r\nName: B\r\n", {repeatedKey, 2, 1}},
           {bareRows(6) + "name: Next\n", {keyAfterGrid, 7, 1}},
           {"name: " + std::string(longestLevelName + 1, 'x'), {badName, 1, 7}},
           {"name: \x1b[2J", {notPlainText, 1, 7}},
           {"edges:  open\n", {badEdges, 1, 9}},
           {"par: 0\n", {badPar, 1, 6}},
           {"par: many\n", {badPar, 1, 6}},
           {five + "  ...?..\n", {unknownLetter, 6, 6}},
           {five + "\u3000…..?\n", {unknownLetter, 6, 5}},
           {">" + std::string(99, '.') + '\n' + replaced(bareRows(6, 100), '.', "$"),
            {tooManyPieces, 7, 1}},
           {">" + std::string(99, '.') + '\n' + replaced(bareRows(21, 100), '.', "*"),
            {tooMuchFood, 22, 1}},
           {five + ".....\n", {unevenRow, 6, 6}},
           {five + "........\n", {unevenRow, 6, 7}},
           {bareRows(6, 5), {badWidth, 1, 6}},
           {bareRows(6, 101), {badWidth, 1, 101}},
           {five, {badHeight, 5, 1}},
           {bareRows(101), {badHeight, 101, 1}},
           {five + ".>..<.\n", {secondHead, 6, 5}},
           {five + ">.m.m.\n", {secondHead, 6, 5}},
           {five + "...m..\n", {noHead, 6, 4}},
           {five + ".t....\n", {noHead, 6, 2}},
           {five + ">.@.@.\n", {secondBurrow, 6, 5}},
           {five + "o.o>..\n", {strayBody, 6, 1}},
           {five + ">....o\n", {strayBody, 6, 6}},
           {five + ".oo...\n", {noHead, 6, 2}},
           {five + "..*...\n", {noHead, 6, 3}},
           {bareRows(6) + "---\n" + five + "...@..\n", {noHead, 13, 4}},
       }) {
    const std::string opening = text.substr(0, 80);
    INFO("in ", opening);
    const auto levels = readLevels(text);
    REQUIRE_FALSE(levels.has_value());
    CHECK(levels.error() == error);
  }
}

}  // namespace
}  // namespace snake::test
