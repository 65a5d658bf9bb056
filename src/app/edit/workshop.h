// The ways into and out of the Workshop, and between it, My levels and the player's game.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/edit/editing.h"
#include "app/play/playing.h"
#include "app/play/tab_memory.h"

namespace snake {

class Workshop {
 public:
  // clearBoard() closes whatever else may lie over the player's game.
  Workshop(Services& services, Playing& playing, std::function<void()> clearBoard);

  // Null while it is shut.
  Editing* editing() { return isOpen_ && editing_ ? &*editing_ : nullptr; }
  const Editing* editing() const { return isOpen_ && editing_ ? &*editing_ : nullptr; }

  Editing& open();
  void close();
  void tryDraft();
  // Puts it on the board, unless it has no snake or no room for one.
  void play(const Sketch& sketch);

  // The name must be a maze's.
  void startFromMaze(const std::string& name);
  void startFromJourney(int number);

  // These go by the id of one of My levels, which another tab may have deleted.
  void playKept(const std::string& id);
  void editKept(const std::string& id);
  void deleteKept(const std::string& id);

 private:
  Services& services_;
  Playing& playing_;
  std::function<void()> clearBoard_;
  TabMemory memory_;
  std::optional<Editing> editing_;  // it outlasts a try, so that Undo does too
  bool isOpen_ = false;
};

}  // namespace snake
