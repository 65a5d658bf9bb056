#include "app/storage/saved_runs.h"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

constexpr const char* endingsName = "ended";
// Enough to outlast any tab that is left open on a run.
constexpr std::size_t mostEndings = 200;

std::string roomOf(Player player) { return player == Player::demo ? Store::spare : ""; }
std::string prefixOf(Player player) { return roomOf(player) + "run."; }
std::string nameOf(RunId id, Player player) { return prefixOf(player) + std::to_string(id); }
std::string ghostName(RunId id) { return Store::spare + ("ghost." + std::to_string(id)); }

}  // namespace

TurnPages SavedRuns::pagesOf(RunId id, Player player) {
  return {store_, roomOf(player) + "turns." + std::to_string(id) + '.'};
}

std::optional<SavedRun> SavedRuns::glance(const std::string& name, Player player) {
  auto save = store_.load(name, decodeSave);
  if (!save) return std::nullopt;
  Run run = decodeRun(save->record.runCode).value();  // as decoding the save has shown
  return SavedRun{std::move(*save), player, std::move(run)};
}

std::optional<SavedRun> SavedRuns::glance(RunId id) {
  auto saved = glance(nameOf(id, Player::person), Player::person);
  return saved ? saved : glance(nameOf(id, Player::demo), Player::demo);
}

bool SavedRuns::complete(SavedRun& saved) {
  auto turns = pagesOf(saved.id(), saved.player).read(saved.save.pages, saved.run.turns);
  if (turns) {
    saved.run.turns = std::move(*turns);
  } else if (saved.player == Player::demo) {
    remove(saved.id());  // a page has given up its room
  } else {
    setAside(saved);
  }
  return turns.has_value();
}

std::optional<SavedRun> SavedRuns::find(RunId id) {
  auto saved = glance(id);
  if (saved && !complete(*saved)) saved.reset();
  return saved;
}

std::optional<int> SavedRuns::stepsOf(RunId id) {
  const auto saved = glance(id);
  return saved ? std::optional(saved->run.steps) : std::nullopt;
}

std::vector<SavedRun> SavedRuns::latestFirst(Player player) {
  std::vector<SavedRun> runs;
  for (const std::string& name : store_.namesStartingWith(prefixOf(player))) {
    auto saved = glance(name, player);
    if (!saved) continue;
    const auto isOlder = [&](const SavedRun& each) {
      return each.save.savedAtMs < saved->save.savedAtMs;
    };
    runs.insert(std::ranges::find_if(runs, isOlder), std::move(*saved));
  }
  return runs;
}

std::optional<SavedRun> SavedRuns::latest(std::uint32_t address, bool isPlainAddress) {
  std::optional<SavedRun> latest;
  for (const Player player : {Player::person, Player::demo}) {
    for (SavedRun& saved : latestFirst(player)) {
      const bool isOffered =
          saved.save.address == address || (isPlainAddress && player == Player::person);
      const bool isLater = !latest || saved.save.savedAtMs > latest->save.savedAtMs;
      if (isOffered && isLater && complete(saved)) latest = std::move(saved);
    }
  }
  return latest;
}

bool SavedRuns::isKept(RunId id) const {
  return std::ranges::any_of(std::array{Player::person, Player::demo}, [&](Player player) {
    return store_.isKept(nameOf(id, player)) && store_.read(nameOf(id, player));
  });
}

std::optional<GhostRun> SavedRuns::ghostOf(RunId id) {
  return store_.load(ghostName(id), decodeGhost);
}

bool SavedRuns::isOvertaken(RunId id, int steps) {
  return stepsOf(id) > steps || endOf(id) >= steps;
}

void SavedRuns::write(Save save, Run run, Player player) {
  const RunId id = save.record.runId;
  const std::string name = nameOf(id, player);
  remove(id, player == Player::demo ? Player::person : Player::demo);

  const auto before = save.pages.empty() ? std::nullopt : store_.load(name, decodeSave);
  if (!pagesOf(id, player).write(save.pages, before ? before->pages : "", run.turns)) return;
  run.turns = TurnPages::afterPages(save.pages, run.turns);
  save.record.runCode = encodeRun(run);
  store_.write(name, encodeSave(save));
}

bool SavedRuns::makeRoom(RunId id, Player player) {
  bool isKept = true;
  std::vector<SavedRun> others = latestFirst(player);
  std::erase_if(others, [&](const SavedRun& each) { return each.id() == id; });
  for (; others.size() >= mostKept; others.pop_back()) {
    SavedRun& oldest = others.back();
    const bool isEarning = earnsRecord(oldest.run, oldest.save.record);
    if (isEarning && !complete(oldest)) continue;
    remove(oldest.id());
    if (!isEarning) continue;
    oldest.save.record.runCode = codeAsGivenUp(oldest.run);
    book_.refresh();
    isKept = book_.add(oldest.save.record).isKept && isKept;
  }
  return isKept;
}

void SavedRuns::writeGhost(RunId id, const GhostRun& ghost) {
  store_.write(ghostName(id), encodeGhost(ghost));
}

void SavedRuns::close(RunId id, int steps) {
  if (isOvertaken(id, steps)) return;
  remove(id);
  noteEnding(id, steps);
}

void SavedRuns::reopen(RunId id) { noteEnding(id, std::nullopt); }

void SavedRuns::setAside(const SavedRun& saved) {
  store_.setAside(nameOf(saved.id(), saved.player), Fault::illegal);
}

void SavedRuns::remove(RunId id) {
  for (const Player player : {Player::person, Player::demo}) remove(id, player);
  store_.remove(ghostName(id));
}

void SavedRuns::remove(RunId id, Player player) {
  if (!store_.read(nameOf(id, player))) return;  // looking for pages lists all of storage
  store_.remove(nameOf(id, player));
  pagesOf(id, player).remove();
}

// As "ID=STEPS&…", the latest first.
std::vector<Field> SavedRuns::endings() const {
  return queryFields(store_.read(endingsName).value_or(""));
}

std::optional<int> SavedRuns::endOf(RunId id) const {
  const std::vector<Field> fields = endings();
  const auto found = std::ranges::find(fields, std::to_string(id), &Field::name);
  return found != fields.end() ? numberFrom<int>(found->value) : std::nullopt;
}

void SavedRuns::noteEnding(RunId id, std::optional<int> steps) {
  const std::string name = std::to_string(id);
  std::vector<std::string> kept;
  if (steps) kept.push_back(name + '=' + std::to_string(*steps));
  for (const Field& field : endings()) {
    if (field.name != name && kept.size() < mostEndings)
      kept.push_back(field.name + '=' + field.value);
  }
  store_.write(endingsName, joined(kept, "&"));
}

}  // namespace snake
