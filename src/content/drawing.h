// A player's own level or maze, ready to play on. It never changes, so copies share it.
#pragma once

#include <compare>
#include <memory>

#include "content/sketch.h"

namespace snake {

class Drawing {
 public:
  // None.
  Drawing() = default;
  // The sketch must have no flaw.
  explicit Drawing(const Sketch& sketch);

  explicit operator bool() const { return parts_ != nullptr; }
  bool isLevel() const { return parts_ && !level().snakes.empty(); }
  bool isMaze() const { return parts_ && level().snakes.empty(); }

  const Sketch& sketch() const { return parts_->sketch; }
  const Level& level() const { return parts_->level; }

  std::strong_ordering operator<=>(const Drawing& other) const;
  bool operator==(const Drawing& other) const { return std::is_eq(*this <=> other); }

 private:
  struct Parts {
    Sketch sketch;
    Level level;
  };

  std::shared_ptr<const Parts> parts_;
};

}  // namespace snake
