#include "formats/run_code.h"

#include <algorithm>
#include <utility>

#include "content/journey.h"
#include "formats/fields.h"
#include "formats/sketch_code.h"
#include "formats/version1.h"

namespace snake {
namespace {

constexpr char drawingTag = 'D';
constexpr char editionTag = 'E';
constexpr char goalTag = 'G';
constexpr char levelTag = 'J';
constexpr char snakesTag = 'V';

std::expected<Fields, Fault> fieldsOf(std::string_view code) {
  return Fields::read(runKind, code,
                      std::string{drawingTag, editionTag, goalTag, levelTag, snakesTag});
}

// A letter for each seat.
std::string lettersOf(const Contenders& snakes) {
  std::string letters;
  for (const Contender each : snakes) {
    if (each != Contender::none) letters += letterFor(std::to_underlying(each));
  }
  return letters;
}

Contenders snakesIn(std::string_view letters) {
  Contenders snakes{};
  for (Seat seat = 0; seat < std::min(letters.size(), mostSeats); ++seat)
    snakes[seat] = static_cast<Contender>(valueOfLetter(letters[seat]));
  return snakes;
}

// The lists that a later page may have added to.
bool isBeyondOurLists(const Deal& deal) {
  const Settings& settings = deal.settings;
  return deal.edition > latestEdition || (settings.twists & ~dealtTwists) != 0 ||
         std::to_underlying(settings.edges) >= edgeNames.size() ||
         std::to_underlying(settings.start) >= startNames.size() ||
         std::to_underlying(settings.maze) >= mazeNames.size() ||
         std::to_underlying(std::ranges::max(settings.snakes)) >= contenderNames.size() ||
         (settings.level != freePlay && journeyLevel(settings.level) == nullptr);
}

}  // namespace

std::string encodeRun(const Run& run, const Signature& signature) {
  FieldWriter fields;
  addSignature(fields, signature);
  if (fields.isEmpty() && version1::holds(run)) return sealed(runKind, 1, version1::runBody(run));
  fields.addCount(editionTag, run.deal.edition - firstEdition);
  fields.addCount(goalTag, run.deal.settings.goal);
  fields.addCount(levelTag, run.deal.settings.level);
  fields.addLetters(drawingTag, encodeDrawing(run.deal.settings.drawing));
  fields.addLetters(snakesTag, lettersOf(run.deal.settings.snakes));
  return sealed(runKind, 2, fields.followedBy(version1::runBody(run)));
}

std::string codeAsGivenUp(Run run) {
  run.gaveUp = true;
  return encodeRun(run);
}

std::expected<Run, Fault> decodeRun(std::string_view code) {
  const auto fields = fieldsOf(code);
  if (!fields) return std::unexpected(fields.error());
  auto run = version1::readRunBody(fields->body());
  if (!run) return run;
  run->deal.edition += std::min(fields->smallCount(editionTag), latestEdition);
  run->deal.settings.goal = fields->smallCount(goalTag);
  run->deal.settings.level = fields->smallCount(levelTag);
  if (fields->letters(snakesTag).size() > mostSeats) return std::unexpected(Fault::newer);
  run->deal.settings.snakes = snakesIn(fields->letters(snakesTag));
  const auto drawing = decodeDrawing(fields->letters(drawingTag));
  if (!drawing) return std::unexpected(drawing.error());
  run->deal.settings.drawing = *drawing;

  if (fields->version() == 1 && !version1::holds(*run)) return std::unexpected(Fault::illegal);
  if (isBeyondOurLists(run->deal)) return std::unexpected(Fault::newer);
  const auto isAllowed = [&](const SpeedChange& change) {
    return isValidSpeed(change.speed) &&
           (change.speed != stepByStep || !run->deal.settings.isVersus());
  };
  if (!isPlayable(run->deal.settings) || !std::ranges::all_of(run->speedChanges, isAllowed))
    return std::unexpected(Fault::illegal);
  return run;
}

Signature signatureOf(std::string_view code) {
  const auto fields = fieldsOf(code);
  return fields ? signatureIn(*fields) : Signature{};
}

}  // namespace snake
