#include "app/storage/level_shelf.h"

#include <algorithm>
#include <map>
#include <utility>

#include "formats/sketch_code.h"

namespace snake {
namespace {

constexpr std::string_view shelfPrefix = "level.";
constexpr const char* draftName = "draft";

std::string nameInStore(const std::string& id) { return std::string(shelfPrefix) + id; }
std::string idPrefixOf(const Sketch& sketch) { return checksumOf(encodeSketch(sketch)) + '.'; }

}  // namespace

std::vector<KeptLevel> LevelShelf::under(const std::string& prefix) {
  std::multimap<std::int64_t, KeptLevel> byAge;
  for (const std::string& name : store_.namesStartingWith(nameInStore(prefix))) {
    const std::string id = name.substr(shelfPrefix.size());
    if (const auto level = find(id)) byAge.emplace(-level->keptAtMs, KeptLevel{id, *level});
  }
  std::vector<KeptLevel> levels;
  levels.reserve(byAge.size());
  for (auto& [age, kept] : byAge) levels.push_back(std::move(kept));
  return levels;
}

std::vector<KeptLevel> LevelShelf::all() { return under(""); }

std::vector<KeptLevel> LevelShelf::copiesOf(const Sketch& sketch) {
  std::vector<KeptLevel> copies = under(idPrefixOf(sketch));
  std::erase_if(copies, [&](const KeptLevel& each) { return each.level.sketch != sketch; });
  return copies;
}

std::optional<PlayerLevel> LevelShelf::find(const std::string& id) {
  return store_.load(nameInStore(id), decodeLevel);
}

LevelShelf::Outcome LevelShelf::add(const PlayerLevel& level) {
  // Two levels may have the same checksums.
  for (std::string id = idPrefixOf(level.sketch) + checksumOf(level.name);; id += '_') {
    std::optional<PlayerLevel> there = find(id);
    if (!there) return write({id, level}) ? Outcome::added : Outcome::notKept;
    if (there->sketch != level.sketch || there->name != level.name) continue;
    if (level.solution.beats(there->solution)) there->solution = level.solution;
    return write({id, *there}) ? Outcome::wasThere : Outcome::notKept;
  }
}

bool LevelShelf::write(const KeptLevel& kept) {
  return store_.write(nameInStore(kept.id), encodeLevel(kept.level));
}

void LevelShelf::remove(const std::string& id) { store_.remove(nameInStore(id)); }

std::optional<PlayerLevel> LevelShelf::draft() { return store_.load(draftName, decodeLevel); }
void LevelShelf::saveDraft(const PlayerLevel& level) {
  store_.write(draftName, encodeLevel(level));
}

std::optional<LevelTitle> LevelShelf::titleOf(const Drawing& drawing) {
  if (!drawing) return std::nullopt;
  LevelTitle title{.isLevel = drawing.isLevel()};
  const auto learnFrom = [&](const PlayerLevel& level) {
    if (title.name.empty()) title.name = level.name;
    if (title.par == 0) title.par = level.solution.moves;
  };
  if (const auto drafted = draft(); drafted && drafted->sketch == drawing.sketch()) {
    title.isDraft = true;
    learnFrom(*drafted);
  }
  for (const KeptLevel& copy : copiesOf(drawing.sketch())) learnFrom(copy.level);
  return title;
}

void LevelShelf::noteSolution(const Sketch& sketch, const Route& solution) {
  const auto improve = [&](PlayerLevel& level) {
    const bool isBetter = level.wasSent ? !level.solution : solution.beats(level.solution);
    if (isBetter) level.solution = solution;
    return isBetter;
  };
  if (auto drafted = draft(); drafted && drafted->sketch == sketch && improve(*drafted))
    saveDraft(*drafted);
  for (KeptLevel& copy : copiesOf(sketch)) {
    if (improve(copy.level)) write(copy);
  }
}

}  // namespace snake
