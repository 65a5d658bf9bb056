// My levels, and the Workshop's draft. A level's name in the store comes from its drawing and its
// own name, so tabs cannot clobber each other's.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/level_title.h"
#include "app/storage/store.h"
#include "formats/level_code.h"

namespace snake {

struct KeptLevel {
  std::string id;
  PlayerLevel level;
};

class LevelShelf {
 public:
  enum class Outcome : std::uint8_t { added, wasThere, notKept };

  explicit LevelShelf(Store& store) : store_(store) {}

  // The latest first.
  std::vector<KeptLevel> all();
  std::optional<PlayerLevel> find(const std::string& id);
  bool holds(const Sketch& sketch) { return !copiesOf(sketch).empty(); }
  // One that is there already keeps the shorter solution.
  Outcome add(const PlayerLevel& level);
  void remove(const std::string& id);

  std::optional<PlayerLevel> draft();
  void saveDraft(const PlayerLevel& level);

  // Nothing, for a game with no drawing.
  std::optional<LevelTitle> titleOf(const Drawing& drawing);
  // A shorter way becomes the par of the player's own. One that was sent keeps its maker's.
  void noteSolution(const Sketch& sketch, const Route& solution);

 private:
  std::vector<KeptLevel> under(const std::string& prefix);
  std::vector<KeptLevel> copiesOf(const Sketch& sketch);
  bool write(const KeptLevel& kept);

  Store& store_;
};

}  // namespace snake
