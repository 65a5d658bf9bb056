// Who steers a snake in Versus.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snake {

enum class Contender : std::uint8_t { none, you, easy, normal, hard };
inline constexpr std::array<std::string_view, 5> contenderNames{"none", "you", "easy", "normal",
                                                                "hard"};

constexpr bool isRival(Contender contender) { return contender >= Contender::easy; }

}  // namespace snake
