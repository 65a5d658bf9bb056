#include "formats/save_code.h"

#include "formats/fields.h"

namespace snake {
namespace {

constexpr char addressTag = 'a';
constexpr char savedAtTag = 't';
constexpr char pilotPaceTag = 'p';
constexpr char pagesTag = 'P';
constexpr std::string_view ownMark = "own;";

}  // namespace

std::string encodeSave(const Save& save) {
  FieldWriter fields;
  fields.addCount(addressTag, save.address);
  fields.addCount(savedAtTag, save.savedAtMs);
  fields.addCount(pilotPaceTag, save.pilotPace);
  fields.addLetters(pagesTag, save.pages);
  return sealed(saveKind, 2, recordContents(save.record, fields));
}

std::expected<Save, Fault> decodeSave(std::string_view code) {
  const auto fields = Fields::read(saveKind, code, std::string{pagesTag});
  if (!fields) return std::unexpected(fields.error());
  auto record = recordIn(*fields);
  if (!record) return std::unexpected(record.error());
  return Save{.record = std::move(*record),
              .address = static_cast<std::uint32_t>(fields->count(addressTag)),
              .savedAtMs = fields->count(savedAtTag),
              .pilotPace = fields->smallCount(pilotPaceTag),
              .pages = std::string(fields->letters(pagesTag))};
}

std::string encodeGhost(const GhostRun& ghost) {
  return ghost.sender ? encodeRun(ghost.run, *ghost.sender)
                      : std::string(ownMark) + encodeRun(ghost.run);
}

std::expected<GhostRun, Fault> decodeGhost(std::string_view text) {
  const bool isOwn = text.starts_with(ownMark);
  if (isOwn) text.remove_prefix(ownMark.size());
  auto run = decodeRun(text);
  if (!run) return std::unexpected(run.error());
  return GhostRun{std::move(*run), isOwn ? std::nullopt : std::optional(signatureOf(text))};
}

std::expected<Version1Save, Fault> decodeVersion1Save(std::string_view text) {
  auto run = decodeRun(text);
  if (!run) return std::unexpected(run.error());
  const std::size_t mark = text.find(';');
  if (mark == std::string_view::npos) return Version1Save{std::move(*run), std::nullopt};
  auto ghost = decodeRun(text.substr(mark + 1));
  if (!ghost) return std::unexpected(ghost.error());
  return Version1Save{std::move(*run), std::move(*ghost)};
}

}  // namespace snake
