// One word or number, as people really type it.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace snake {

// Lower case, with no spaces or byte-order mark, and with "×" and "*" as "x".
std::string tidied(std::string_view text);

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
