#include "app/inbox.h"

#include <utility>

namespace snake {

Inbox::Inbox(Services& services, Modes& modes)
    : services_(services),
      modes_(modes),
      records_(services.records, services.verifier, services.notices,
               [&modes] { modes.playing().run().refresh(); }),
      levels_(services) {}

void Inbox::open(std::string_view text) {
  const auto levels = readLevels(text);
  if (levels) {
    openLevels(*levels);
  } else if (!openRun(text) && !openFile(text) && !openLevelLink(text)) {
    refuse(text, levels.error());
  }
}

void Inbox::openFragment(std::string_view fragment) {
  const std::string tidy = tidied(fragment.substr(0, maxAddressBytes));
  if (tidy.contains("run") || tidy.contains("level")) open(fragment);
}

bool Inbox::openRun(std::string_view text) {
  const auto code = findRunCode(text);
  auto run = code ? decodeRun(*code) : std::unexpected(code.error());
  if (!run && run.error() == Fault::unrecognised) return false;
  run ? watch(std::move(*run), signatureOf(*code))
      : services_.notices.push_back({NoticeKind::badRun, run.error()});
  return true;
}

bool Inbox::openFile(std::string_view text) {
  auto file = readRecordsFile(text);
  if (file) merge(std::move(*file));
  return file.has_value();
}

bool Inbox::openLevelLink(std::string_view text) {
  auto level = readSharedLevel(text);
  if (!level) {
    if (level.error() == Fault::unrecognised) return false;
    services_.notices.push_back({NoticeKind::badLevel, level.error()});
    return true;
  }
  modes_.pauseAll();
  levels_.receive(std::move(*level),
                  [this](const PlayerLevel& sent) { modes_.workshop().play(sent.sketch); });
  return true;
}

// One becomes the draft, and several go to My levels.
void Inbox::openLevels(const std::vector<NamedLevel>& levels) {
  std::vector<PlayerLevel> read;
  read.reserve(levels.size());
  for (const NamedLevel& each : levels)
    read.push_back({cleanName(each.name, longestLevelName), sketchOf(each.level)});
  modes_.pauseAll();
  services_.question.reset();
  read.size() == 1 ? modes_.workshop().open().startFrom(read.front())
                   : levels_.add(std::move(read), {});
}

void Inbox::refuse(std::string_view text, const LevelError& asLevelText) {
  if (looksLikeLevelText(text)) {
    services_.notices.push_back({.kind = NoticeKind::badLevelText,
                                 .count = asLevelText.line,
                                 .total = asLevelText.column,
                                 .cause = asLevelText.cause});
    return;
  }
  const bool wantsLevel = modes_.editing() != nullptr || text.starts_with("#level");
  services_.notices.push_back(
      {wantsLevel ? NoticeKind::badLevel : NoticeKind::badRun, Fault::unrecognised});
}

void Inbox::importFile(std::string_view text) {
  auto file = readRecordsFile(text);
  file ? merge(std::move(*file))
       : services_.notices.push_back({NoticeKind::badRecords, file.error()});
}

void Inbox::merge(RecordsFile file) {
  modes_.pauseAll();
  if (!file.hasRecordsPart || !file.levels.empty() || !file.levelFaults.empty())
    levels_.add(std::move(file.levels), file.levelFaults);
  if (file.hasRecordsPart) records_.add(std::move(file));
}

void Inbox::watch(Run run, std::optional<Signature> sender) {
  check(std::move(run), [this, sender = std::move(sender)](Replay replay) {
    modes_.watch(std::move(replay), sender);
  });
}

void Inbox::watchRecord(std::string_view id) {
  if (auto run = runOfRecord(id)) watch(std::move(*run), std::nullopt);
}

void Inbox::raceRecord(std::string_view id) {
  if (auto run = runOfRecord(id))
    check(std::move(*run),
          [this](Replay replay) { modes_.race({std::move(replay), std::nullopt}); });
}

std::optional<Run> Inbox::runOfRecord(std::string_view id) {
  const Record* record = services_.records.withCode(id);
  return record != nullptr ? std::optional(decodeRun(record->runCode).value()) : std::nullopt;
}

void Inbox::check(Run run, std::function<void(Replay)> then) {
  modes_.pauseAll();
  opening_ = services_.verifier.submit(
      std::move(run), [this, then = std::move(then)](std::optional<Replay> replay) {
        opening_.reset();
        replay ? then(std::move(*replay))
               : services_.notices.push_back({NoticeKind::badRun, Fault::illegal});
      });
}

void Inbox::cancel() {
  opening_.reset();
  records_.cancel();
  levels_.cancel();
}

}  // namespace snake
