#include "cli/input.h"

#include <array>
#include <fstream>
#include <iostream>
#include <stdexcept>

namespace snake {
namespace {

std::string readText(std::istream& stream, std::size_t limit) {
  std::string text;
  std::array<char, 1 << 16> chunk{};
  while (text.size() <= limit && stream.read(chunk.data(), chunk.size()).gcount() > 0) {
    text.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
  }
  return text;
}

}  // namespace

std::string readFile(const std::string& path, std::size_t limit) {
  if (path == "-") return readText(std::cin, limit);
  std::ifstream file(path, std::ios::binary);
  std::string text = readText(file, limit);
  if (!file.is_open() || file.bad()) throw std::runtime_error("cannot read " + path);
  return text;
}

}  // namespace snake
