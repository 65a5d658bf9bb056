// What the tool writes: results to standard output, and progress to a terminal.
#pragma once

#include <string_view>

namespace snake {

// Throws if the text cannot be written, so that a full disk is never taken for success.
void print(std::string_view text);

// A line on standard error, about something that does not stop the command.
void warn(std::string_view text);

// Replaces the terminal's last line. Anywhere else it would only be clutter, and is left out.
void showProgress(std::string_view text);

}  // namespace snake
