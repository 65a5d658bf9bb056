// The drawing in the Workshop, with its Undo and Redo. Every tab works on the same one.
#pragma once

#include <vector>

#include "app/storage/level_shelf.h"

namespace snake {

class Draft {
 public:
  explicit Draft(LevelShelf& shelf);

  const PlayerLevel& level() const { return stages_[current_]; }
  // False for a board that the game offers anyway, or that is on the shelf.
  bool isUnsavedWork() const;

  void change(const PlayerLevel& level);
  void rename(const std::string& name);

  bool mayUndo() const { return current_ > 0; }
  bool mayRedo() const { return current_ + 1 < stages_.size(); }
  void undo();
  void redo();

  // Takes up whatever has been stored since, by another tab or by a finished try.
  void catchUp();

 private:
  void push(const PlayerLevel& level);

  LevelShelf& shelf_;
  std::vector<PlayerLevel> stages_;
  std::size_t current_ = 0;
};

}  // namespace snake
