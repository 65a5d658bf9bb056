#include "cli/input.h"

#include <iconv.h>

#include <array>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <utility>

namespace snake {
namespace {

std::string readStream(std::istream& stream, std::size_t limit) {
  std::string text;
  std::array<char, 1 << 16> chunk{};
  while (text.size() <= limit && stream.read(chunk.data(), chunk.size()).gcount() > 0) {
    text.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
  }
  return text;
}

std::string readBytes(const std::string& path, std::size_t limit) {
  if (path == "-") return readStream(std::cin, limit);
  std::ifstream file(path, std::ios::binary);
  std::string bytes = readStream(file, limit);
  if (!file.is_open() || file.bad()) throw std::runtime_error("cannot read " + path);
  return bytes;
}

std::string fromUtf16(std::string bytes) {
  std::string text(2 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  if (unread > 0) throw std::runtime_error("cannot read this UTF-16 text: save it as UTF-8");
  text.resize(text.size() - room);
  return text;
}

}  // namespace

std::string readFile(const std::string& path, std::size_t limit) {
  std::string bytes = readBytes(path, limit);
  const bool isUtf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
  // What is over the limit has been cut short, and must not shrink to pass for whole.
  return isUtf16 && bytes.size() <= limit ? fromUtf16(std::move(bytes)) : bytes;
}

}  // namespace snake
