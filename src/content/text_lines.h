// Lines of text without what editors, mail and chat apps put round them.
#pragma once

#include <string_view>

namespace snake {

// Some of a line, and where it begins, in characters.
struct Excerpt {
  std::string_view text;
  int line = 1;
  int column = 1;

  Excerpt from(std::size_t offset) const;
  // Without spaces or invisible characters at either end.
  Excerpt trimmed() const;
};

// Of UTF-8.
int charactersIn(std::string_view text);

// Takes the first line off the text, whichever system's ending it has. It comes back trimmed, and
// without mail's quote marks. A chat app's code fence comes back empty.
Excerpt takeLine(std::string_view& text, int number);

}  // namespace snake
