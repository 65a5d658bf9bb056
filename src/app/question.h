// A yes-or-no question, and what waits on the answer.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

namespace snake {

enum class QuestionKind : std::uint8_t { abandonRun, handOver, clearRecords };
inline constexpr std::array<std::string_view, 3> questionNames{"abandon_run", "hand_over",
                                                               "clear_records"};

struct Question {
  QuestionKind kind{};
  std::function<void()> onYes;
};

}  // namespace snake
