// What the page reads from the engine, as plain values.
#pragma once

#include <string>
#include <vector>

#include "platform/engine.h"

namespace snake {

struct Limits {
  Range sides;
  Range intervalsMs;
  int smallestMazeSide;
  int maxTextBytes;
  int maxSteps;
  int longestChatLink;
};

// How the page should frame the canvas.
struct Framing {
  Theme theme;
  float width;  // in CSS pixels
  float height;
  bool isHeadInTopHalf;
};

struct RecordRow {
  int score;
  int length;
  int seconds;
  int day;
};

// For window.snake. Cells are x, y, x, y…, a byte each, in memory that the next call reuses.
EMSCRIPTEN_DECLARE_VAL_TYPE(Cells);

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
};

Limits limits();
// The values that a selector offers. "difficulty" gives the names that go with "speed".
std::vector<std::string> menu(const std::string& name);
Framing lookOf(Engine& engine);
std::vector<RecordRow> topTenOf(App& app);
Snapshot snapshotOf(const App& app);
Cells bodyOf(const App& app);
Cells foodOf(const App& app);
Cells wallsOf(const App& app);

}  // namespace snake
