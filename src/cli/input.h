// What the tool reads.
#pragma once

#include <cstddef>
#include <string>

namespace snake {

// As UTF-8, although it may have been saved as UTF-16; from standard input if the path is "-". It
// stops just past the limit, so that an endless stream can be refused too. Throws if it cannot
// be read.
std::string readFile(const std::string& path, std::size_t limit);

}  // namespace snake
