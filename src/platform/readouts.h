// What the page reads from the engine beside the model, as plain values.
#pragma once

#include "board/readout.h"
#include "formats/search.h"
#include "platform/engine.h"
#include "view/preview.h"

namespace snake {

struct Limits {
  Range sides = sideRange;
  Range intervalsMs = intervalRangeMs;
  Range points = pointsRange;
  int usualSizes = snake::usualSizes;
  int usualDifficulties = snake::usualDifficulties;
  int maxTextBytes = snake::maxTextBytes;
  int maxAddressBytes = snake::maxAddressBytes;
  int maxSteps = snake::maxSteps;
  int longestChatLink = snake::longestChatLink;
  int longestName = snake::longestName;
  int longestLevelName = snake::longestLevelName;
  int mostPieces = snake::mostPieces;
  int mostLevelFood = snake::mostLevelFood;
  int fewestSeats = snake::fewestSeats;
  int mostSeats = snake::mostSeats;
};

// In memory that the next call reuses.
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);

// For window.snake.
struct Snapshot {
  Phase phase{};
  End end{};
  int step = 0;
  int score = 0;
  int width = 0;
  int height = 0;
  int intervalMs = 0;
  Direction heading{};
  bool assisted = false;
  std::vector<RivalState> rivals{};
  std::vector<PieceState> pieces{};
};

Snapshot snapshotOf(const App& app);
// Cells are x, y, x, y…
Bytes bodyOf(const App& app);
Bytes foodOf(const App& app);
Bytes wallsOf(const App& app);

// Rows of RGBA; or none, for an entry that has no picture.
Bytes previewPixels(Engine& engine, const MenuEntry& entry, int sidePx);

}  // namespace snake
