#include "content/level_text.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "content/settings.h"
#include "content/text_lines.h"
#include "content/typed_word.h"

namespace snake {
namespace {

using enum LevelError::Cause;
using Problem = std::optional<LevelError>;

// Phones and word processors make these of "..." and "---".
constexpr std::string_view ellipsis = "…";
constexpr std::string_view longDash = "—";
// A Chinese input method types this for a colon.
constexpr std::string_view wideColon = "：";

LevelError errorAt(const Excerpt& place, LevelError::Cause cause) {
  return {cause, place.line, place.column};
}

bool isDivider(std::string_view line) {
  std::size_t hyphens = 0;
  for (; line.starts_with(longDash); line.remove_prefix(longDash.size())) hyphens += 3;
  return hyphens + line.size() >= 3 && line.find_first_not_of('-') == std::string_view::npos;
}

std::size_t colonIn(std::string_view line) {
  return std::min(line.find(':'), line.find(wideColon));
}

// Mail turns some spaces into ones that do not break.
std::string withPlainSpaces(std::string_view name) {
  constexpr std::string_view fixedSpace = "\u00a0";
  std::string plain;
  while (!name.empty()) {
    const bool isFixed = name.starts_with(fixedSpace);
    plain += isFixed || name.front() == '\t' ? ' ' : name.front();
    name.remove_prefix(isFixed ? fixedSpace.size() : 1);
  }
  return plain;
}

// Takes the letters of the next cell, or of the next three, off the row.
std::string_view takeCells(Excerpt& row) {
  const bool isEllipsis = row.text.starts_with(ellipsis);
  const std::string_view typed = row.text.substr(0, isEllipsis ? ellipsis.size() : 1);
  row = row.from(typed.size());
  if (isEllipsis) return "...";
  if (typed == "O") return "o";
  return typed == "V" ? "v" : typed;
}

// Is given one level's lines in turn, none of them blank.
class LevelReader {
 public:
  bool isEmpty() const { return keys_.empty() && rows_.empty(); }

  Problem read(const Excerpt& line) {
    const auto isControl = [](unsigned char byte) { return byte < ' ' && byte != '\t'; };
    const auto plain = std::ranges::find_if(line.text, isControl) - line.text.begin();
    if (plain < std::ssize(line.text))
      return errorAt(line.from(static_cast<std::size_t>(plain)), notPlainText);
    return colonIn(line.text) != std::string_view::npos ? readSetting(line) : readRow(line);
  }

  std::expected<NamedLevel, LevelError> finish(int lastLine) && {
    if (rows_.empty()) return std::unexpected(LevelError{noGrid, lastLine});
    if (!sideRange.contains(sketch_.grid.height))
      return std::unexpected(errorAt(rows_.back(), badHeight));
    if (const auto flaw = flawIn(sketch_))
      return std::unexpected(errorAt(placeOf(flaw->cell), flaw->cause));
    return NamedLevel{std::move(name_), levelIn(sketch_), std::move(chineseName_), par_};
  }

 private:
  Problem readSetting(const Excerpt& line) {
    if (!rows_.empty()) return errorAt(line, keyAfterGrid);
    const std::size_t colon = colonIn(line.text);
    const std::string key = tidied(line.text.substr(0, colon));
    const Excerpt value =
        line.from(colon + (line.text[colon] == ':' ? 1 : wideColon.size())).trimmed();
    if (std::ranges::count(keys_, key) != 0) return errorAt(line, repeatedKey);
    keys_.push_back(key);
    if (key == "name" || key == "name-zh") {
      if (charactersIn(value.text) > longestLevelName) return errorAt(value, badName);
      (key == "name" ? name_ : chineseName_) = withPlainSpaces(value.text);
    } else if (key == "par") {
      par_ = numberFrom<int>(value.text).value_or(0);
      if (par_ <= 0) return errorAt(value, badPar);
    } else if (key == "edges") {
      const std::string edges = tidied(value.text);
      if (std::ranges::count(edgeNames, edges) == 0) return errorAt(value, badEdges);
      sketch_.grid.wraps = edges == edgeNames[std::to_underlying(Edges::wrap)];
    } else {
      return errorAt(line, unknownKey);
    }
    return std::nullopt;
  }

  Problem readRow(const Excerpt& row) {
    Grid& grid = sketch_.grid;
    if (grid.height == sideRange.highest) return errorAt(row, badHeight);
    rows_.push_back(row);
    int width = 0;
    for (Excerpt rest = row; !rest.text.empty();) {
      const Excerpt place = rest;
      const std::string_view cells = takeCells(rest);
      width += static_cast<int>(cells.size());
      if (width > sideRange.highest) return errorAt(place, badWidth);
      if (!letter::all.contains(cells[0])) return errorAt(place, unknownLetter);
      sketch_.letters += cells;
    }
    if (grid.height == 0) grid.width = width;
    const Point end{std::min(width, grid.width), grid.height++};
    if (width != grid.width) return errorAt(placeOf(end), unevenRow);
    return width < sideRange.lowest ? Problem(errorAt(placeOf(end), badWidth)) : std::nullopt;
  }

  Excerpt placeOf(Point cell) const {
    Excerpt rest = rows_[static_cast<std::size_t>(cell.y)];
    for (int x = 0; x < cell.x;) x += static_cast<int>(takeCells(rest).size());
    return rest;
  }

  std::string name_;
  std::string chineseName_;
  int par_ = 0;
  Sketch sketch_{};
  std::vector<std::string> keys_;
  std::vector<Excerpt> rows_;
};

}  // namespace

std::expected<std::vector<NamedLevel>, LevelError> readLevels(std::string_view text) {
  if (text.size() > mostLevelTextBytes) return std::unexpected(LevelError{tooLong});
  std::vector<NamedLevel> levels;
  LevelReader reader;
  for (int number = 1; !text.empty(); ++number) {
    const Excerpt line = takeLine(text, number);
    const bool divides = isDivider(line.text);
    if (!line.text.empty() && !divides) {
      if (const Problem problem = reader.read(line)) return std::unexpected(*problem);
    }
    if (reader.isEmpty() || (!divides && !text.empty())) continue;
    auto level = std::exchange(reader, {}).finish(number);
    if (!level) return std::unexpected(level.error());
    levels.push_back(std::move(*level));
  }
  if (levels.empty()) return std::unexpected(LevelError{noGrid});
  return levels;
}

bool looksLikeLevelText(std::string_view text) {
  const auto isGround = [](char each) { return each == letter::floor || each == letter::wall; };
  while (!text.empty()) {
    const std::string_view line = takeLine(text, 1).text;
    const auto ground = std::ranges::count_if(line, isGround);
    if (ground >= 4 && 3 * ground > std::ssize(line)) return true;
  }
  return false;
}

std::string levelText(std::string_view name, const Sketch& sketch) {
  std::string text;
  if (!name.empty()) text.append("name: ").append(name).append("\n");
  if (sketch.grid.wraps) text += "edges: wrap\n";
  const auto width = static_cast<std::size_t>(sketch.grid.width);
  for (std::size_t start = 0; start < sketch.letters.size(); start += width)
    text.append(sketch.letters, start, width).append("\n");
  return text;
}

}  // namespace snake
