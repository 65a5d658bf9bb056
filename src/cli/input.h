// What the tool reads.
#pragma once

#include <cstddef>
#include <string>

namespace snake {

// From standard input if the path is "-". It stops just past the limit, so that an endless stream
// can be refused too. Throws if the file cannot be read.
std::string readFile(const std::string& path, std::size_t limit);

}  // namespace snake
