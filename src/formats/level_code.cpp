#include "formats/level_code.h"

#include <utility>

#include "formats/fields.h"
#include "formats/signature.h"
#include "formats/sketch_code.h"

namespace snake {
namespace {

constexpr char nameTag = 'n';
constexpr char movesTag = 'm';
constexpr char turnCountTag = 'c';
constexpr char turnsTag = 'r';
constexpr char wasSentTag = 's';
constexpr char keptAtTag = 't';

}  // namespace

std::string encodeLevel(const PlayerLevel& level) {
  FieldWriter fields;
  fields.addText(nameTag, level.name);
  fields.addCount(movesTag, level.solution.moves);
  fields.addCount(turnCountTag, level.solution.turns.turns());
  fields.addLetters(turnsTag, level.solution.turns.letters());
  fields.addCount(wasSentTag, level.wasSent ? 1 : 0);
  fields.addCount(keptAtTag, level.keptAtMs);
  return sealed(levelKind, 2, fields.followedBy(encodeSketch(level.sketch)));
}

std::expected<PlayerLevel, Fault> decodeLevel(std::string_view code) {
  const auto fields = Fields::read(levelKind, code, "");
  if (!fields) return std::unexpected(fields.error());
  auto sketch = decodeSketch(fields->body());
  if (!sketch) return std::unexpected(sketch.error());
  const int moves = fields->smallCount(movesTag);
  if (moves > maxSteps) return std::unexpected(Fault::tooLong);
  if (moves > 0 && !sketch->find(letter::heads)) return std::unexpected(Fault::illegal);
  return PlayerLevel{cleanName(fields->text(nameTag), longestLevelName),
                     std::move(*sketch),
                     {moves, {fields->letters(turnsTag), fields->smallCount(turnCountTag)}},
                     fields->count(wasSentTag) != 0,
                     fields->count(keptAtTag)};
}

}  // namespace snake
