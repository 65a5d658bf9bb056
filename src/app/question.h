// A yes-or-no question, and what waits on the answer.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

namespace snake {

enum class QuestionKind : std::uint8_t {
  abandonRun,
  handOver,
  clearRecords,
  replaceLevel,
  deleteLevel
};
inline constexpr auto questionNames = std::to_array<std::string_view>(
    {"abandon_run", "hand_over", "clear_records", "replace_level", "delete_level"});

struct Question {
  QuestionKind kind{};
  std::function<void()> onYes;
};

}  // namespace snake
