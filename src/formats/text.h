// Reading text as people really type and paste it.
#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace snake {

// Lower case, with no spaces or byte-order mark, and with "×" and "*" as "x".
std::string tidied(std::string_view text);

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

// The whole text must be the number.
template <class Number>
std::optional<Number> numberFrom(std::string_view text, int base = 10) {
  Number number{};
  const char* const first = std::to_address(text.begin());
  const char* const last = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(first, last, number, base);
  if (error != std::errc{} || stop != last) return std::nullopt;
  return number;
}

}  // namespace snake
