#include "cli/level_file.h"

#include <stdexcept>
#include <utility>

#include "cli/input.h"
#include "content/settings.h"

namespace snake {
namespace {

std::string wordsFor(LevelError::Cause cause) {
  using enum LevelError::Cause;
  using std::to_string;
  const std::string sides = to_string(sideRange.lowest) + " to " + to_string(sideRange.highest);
  switch (cause) {
    case tooLong:
      return "the text is too long: the limit is " + to_string(mostLevelTextBytes) + " bytes";
    case notPlainText: return "there is a control character: save the level as plain UTF-8 text";
    case noGrid: return "there is no grid";
    case unknownKey: return "unknown key: the keys are name, name-zh, edges and par";
    case repeatedKey: return "this key has been given already";
    case keyAfterGrid: return "keys go above the grid, and a line of --- goes between levels";
    case badName: return "a name is up to " + to_string(longestLevelName) + " characters";
    case badEdges: return "edges must be wall or wrap";
    case badPar: return "par must be a number of moves, from 1";
    case unknownLetter:
      return "unknown letter: a grid is UTF-8 text made of . # * @ ^ v < > o and the letters of "
             "pieces";
    case unevenRow: return "this row is not as long as the first";
    case badWidth: return "a grid must be " + sides + " cells wide";
    case badHeight: return "a grid must have " + sides + " rows";
    case secondHead: return "there is a head already";
    case secondBurrow: return "there is a burrow already";
    case strayBody: return "the body must be in a straight line behind the head";
    case noHead: return "a level with a body, food, a piece or a burrow needs a head: ^ v < or >";
    case tooManyPieces: return "a level has at most " + to_string(mostPieces) + " pieces";
    case tooMuchFood: return "a level has at most " + to_string(mostLevelFood) + " food";
  }
  std::unreachable();
}

}  // namespace

std::vector<NamedLevel> readLevelFile(const std::string& path) {
  auto levels = readLevels(readFile(path, mostLevelTextBytes));
  if (levels) return std::move(*levels);
  const auto [cause, line, column] = levels.error();
  throw std::runtime_error("line " + std::to_string(line) + ", column " + std::to_string(column) +
                           ": " + wordsFor(cause));
}

}  // namespace snake
