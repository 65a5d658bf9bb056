#include "cli/output.h"

#include <unistd.h>

#include <iostream>
#include <stdexcept>

namespace snake {

void print(std::string_view text) {
  if (!(std::cout << text << std::flush)) throw std::runtime_error("cannot write the output");
}

void warn(std::string_view text) { std::cerr << text << '\n'; }

void showProgress(std::string_view text) {
  if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\x1b[K" << text;
}

}  // namespace snake
