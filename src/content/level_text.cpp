#include "content/level_text.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "content/piece_letters.h"
#include "content/settings.h"
#include "content/typed_word.h"

namespace snake {
namespace {

using enum LevelError::Cause;
using Problem = std::optional<LevelError>;

// Some of a line, and where it begins.
struct Excerpt {
  std::string_view text;
  int line;
  int column = 1;

  Excerpt from(std::size_t offset) const {
    return {text.substr(offset), line, column + static_cast<int>(offset)};
  }
  Excerpt trimmed() const {
    constexpr std::string_view spaces = " \t";
    Excerpt rest = from(std::min(text.find_first_not_of(spaces), text.size()));
    rest.text = rest.text.substr(0, rest.text.find_last_not_of(spaces) + 1);
    return rest;
  }
  bool isSetting() const { return text.contains(':'); }
  bool isDivider() const {
    return text.size() >= 3 && text.find_first_not_of('-') == std::string_view::npos;
  }
  LevelError error(LevelError::Cause cause) const { return {cause, line, column}; }
};

// Takes the first line off the text, whichever system's line ending it has.
std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

bool isGoodName(std::string_view name) {
  const auto isControl = [](unsigned char byte) { return byte < ' '; };
  const auto beginsCharacter = [](unsigned char byte) { return byte >> 6 != 2; };  // in UTF-8
  return std::ranges::none_of(name, isControl) &&
         std::ranges::count_if(name, beginsCharacter) <= longestLevelName;
}

// Is given one level's lines in turn, none of them blank.
class LevelReader {
 public:
  bool isEmpty() const { return keys_.empty() && rows_.empty(); }

  Problem read(Excerpt line) { return line.isSetting() ? readSetting(line) : readRow(line); }

  std::expected<NamedLevel, LevelError> finish(int lastLine) && {
    if (rows_.empty()) return std::unexpected(LevelError{noGrid, lastLine});
    if (!sideRange.contains(level_.grid.height))
      return std::unexpected(rows_.back().error(badHeight));
    if (const Problem problem = attachBody()) return std::unexpected(*problem);
    return NamedLevel{std::move(name_), std::move(level_), std::move(chineseName_), par_};
  }

 private:
  Problem readSetting(Excerpt line) {
    if (!rows_.empty()) return line.error(keyAfterGrid);
    const std::size_t colon = line.text.find(':');
    const std::string key = tidied(line.text.substr(0, colon));
    const Excerpt value = line.from(colon + 1).trimmed();
    if (std::ranges::count(keys_, key) != 0) return line.error(repeatedKey);
    keys_.push_back(key);
    if (key == "name" || key == "name-zh") {
      if (!isGoodName(value.text)) return value.error(badName);
      (key == "name" ? name_ : chineseName_) = value.text;
    } else if (key == "par") {
      par_ = numberFrom<int>(value.text).value_or(0);
      if (par_ <= 0) return value.error(badPar);
    } else if (key == "edges") {
      const std::string edges = tidied(value.text);
      if (std::ranges::count(edgeNames, edges) == 0) return value.error(badEdges);
      level_.grid.wraps = edges == edgeNames[std::to_underlying(Edges::wrap)];
    } else {
      return line.error(unknownKey);
    }
    return std::nullopt;
  }

  Problem readRow(Excerpt row) {
    Grid& grid = level_.grid;
    if (grid.height == sideRange.highest) return row.error(badHeight);
    rows_.push_back(row);
    int width = 0;
    for (const char letter : row.text) {
      const Point cell{width++, grid.height};
      if (width > sideRange.highest) return errorAt(cell, badWidth);
      if (const auto cause = place(letter, cell)) return errorAt(cell, *cause);
    }
    if (grid.height == 0) grid.width = width;
    if (width != grid.width) return errorAt({std::min(width, grid.width), grid.height}, unevenRow);
    if (width < sideRange.lowest) return errorAt({width, grid.height}, badWidth);
    ++grid.height;
    return std::nullopt;
  }

  std::optional<LevelError::Cause> place(char letter, Point cell) {
    switch (letter) {
      case '.': break;
      case '#': level_.walls.push_back(cell); break;
      case '*': level_.food.push_back(cell); break;
      case '@':
        if (std::exchange(level_.burrow, cell)) return secondBurrow;
        break;
      case 'o':
      case 'O': body_.push_back(cell); break;
      case '^': return placeHead(cell, Direction::up);
      case '>': return placeHead(cell, Direction::right);
      case 'v':
      case 'V': return placeHead(cell, Direction::down);
      case '<': return placeHead(cell, Direction::left);
      case 'm':
        if (std::exchange(mirrorHead_, cell)) return secondHead;
        break;
      default: return placePiece(letter, cell);
    }
    return std::nullopt;
  }

  std::optional<LevelError::Cause> placePiece(char letter, Point cell) {
    const auto piece = std::ranges::find(pieceLetters, letter, &PieceLetter::letter);
    if (piece == pieceLetters.end()) return unknownLetter;
    level_.pieces.push_back({piece->kind, cell, piece->mark, piece->facing});
    if (piece->liesOnFood) level_.food.push_back(cell);
    return std::nullopt;
  }

  std::optional<LevelError::Cause> placeHead(Point cell, Direction heading) {
    if (!level_.snakes.empty()) return secondHead;
    level_.snakes.push_back({cell, heading});
    return std::nullopt;
  }

  Problem attachBody() {
    if (level_.snakes.empty()) {
      if (!body_.empty()) return errorAt(body_.front(), noHead);
      if (!level_.food.empty()) return errorAt(level_.food.front(), noHead);
      if (!level_.pieces.empty()) return errorAt(level_.pieces.front().cell, noHead);
      if (mirrorHead_) return errorAt(*mirrorHead_, noHead);
      return level_.burrow ? Problem(errorAt(*level_.burrow, noHead)) : std::nullopt;
    }
    if (mirrorHead_)
      level_.snakes.push_back({*mirrorHead_, reflected(level_.snakes.front().heading)});
    for (Pose& pose : level_.snakes) {
      const auto behind = [&](Point cell) {
        return level_.grid.next(cell, opposite(pose.heading));
      };
      for (Point cell = behind(pose.head); std::erase(body_, cell) > 0; cell = behind(cell))
        ++pose.length;
    }
    return body_.empty() ? std::nullopt : Problem(errorAt(body_.front(), strayBody));
  }

  LevelError errorAt(Point cell, LevelError::Cause cause) const {
    const Excerpt& row = rows_[static_cast<std::size_t>(cell.y)];
    return row.from(static_cast<std::size_t>(cell.x)).error(cause);
  }

  std::string name_;
  std::string chineseName_;
  int par_ = 0;
  Level level_;
  std::vector<std::string> keys_;
  std::vector<Excerpt> rows_;
  std::vector<Point> body_;
  std::optional<Point> mirrorHead_;
};

}  // namespace

std::expected<std::vector<NamedLevel>, LevelError> readLevels(std::string_view text) {
  if (text.size() > mostLevelTextBytes) return std::unexpected(LevelError{tooLong});
  constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
  if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());

  std::vector<NamedLevel> levels;
  LevelReader reader;
  for (int number = 1; !text.empty(); ++number) {
    const Excerpt line = Excerpt{takeLine(text), number}.trimmed();
    if (!line.text.empty() && !line.isDivider()) {
      if (const Problem problem = reader.read(line)) return std::unexpected(*problem);
    }
    if (reader.isEmpty() || (!line.isDivider() && !text.empty())) continue;
    auto level = std::exchange(reader, {}).finish(number);
    if (!level) return std::unexpected(level.error());
    levels.push_back(std::move(*level));
  }
  if (levels.empty()) return std::unexpected(LevelError{noGrid});
  return levels;
}

}  // namespace snake
