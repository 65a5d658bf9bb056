// Finding a run in a link, code or file, as chat apps and mail really deliver them.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "replay/run.h"

namespace snake {

// Some chat apps cut a message off at this many characters.
inline constexpr int longestChatLink = 2000;

std::expected<Run, Fault> readSharedRun(std::string_view text);

// Without what wrapping and quoting add: spaces, line breaks, ">" and invisible characters.
std::string unwrapped(std::string_view text);

}  // namespace snake
