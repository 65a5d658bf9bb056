// Reading text as people really type and paste it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/typed_word.h"

namespace snake {

// Escapes whatever has a meaning in a query.
std::string percentEncoded(std::string_view text);

// Undoes %XX escapes, and leaves any other "%" alone.
std::string percentDecoded(std::string_view text);

// Of UTF-8.
std::string_view firstCharacters(std::string_view text, int count);

// Empty parts are left out.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

struct Field {
  std::string name;  // tidied
  std::string value;
};

// The parts of "a=1&b=2", with their escapes undone.
std::vector<Field> queryFields(std::string_view query);

std::string joined(const std::vector<std::string>& words, std::string_view separator);

// For an enum or a bool whose values are in the order of the names.
template <class Choice>
std::string nameOf(Choice choice, std::span<const std::string_view> names) {
  return std::string(names[static_cast<std::size_t>(choice)]);
}

}  // namespace snake
