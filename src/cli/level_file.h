// Level text from a file, with its errors put into words.
#pragma once

#include <string>
#include <vector>

#include "content/level_text.h"

namespace snake {

// From standard input if the path is "-". Throws with the line, the column and the cause.
std::vector<NamedLevel> readLevelFile(const std::string& path);

}  // namespace snake
