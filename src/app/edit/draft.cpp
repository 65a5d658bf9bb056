#include "app/edit/draft.h"

#include <algorithm>

#include "app/edit/starters.h"

namespace snake {

Draft::Draft(LevelShelf& shelf)
    : shelf_(shelf),
      stages_{shelf.draft().value_or(PlayerLevel{.sketch = Sketch{Settings{}.grid()}})} {}

bool Draft::isUnsavedWork() const {
  return !isStarter(level().sketch) && !shelf_.holds(level().sketch);
}

void Draft::change(const PlayerLevel& level) {
  push(level);
  shelf_.saveDraft(level);
}

void Draft::push(const PlayerLevel& level) {
  constexpr std::size_t mostUndos = 200;
  if (level.sketch != stages_[current_].sketch) {
    stages_.resize(++current_ + 1);
    if (current_ > mostUndos) {
      stages_.erase(stages_.begin());
      --current_;
    }
  }
  stages_[current_] = level;
}

// Undoing a stroke must not take the name back as well.
void Draft::rename(const std::string& name) {
  const std::string old = level().name;
  for (PlayerLevel& stage : stages_) {
    if (stage.name == old) stage.name = name;
  }
  shelf_.saveDraft(level());
}

void Draft::undo() { shelf_.saveDraft(stages_[--current_]); }
void Draft::redo() { shelf_.saveDraft(stages_[++current_]); }

void Draft::catchUp() {
  if (const auto stored = shelf_.draft()) push(*stored);
}

}  // namespace snake
