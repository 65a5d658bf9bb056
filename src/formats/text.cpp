#include "formats/text.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace snake {

std::string percentEncoded(std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<std::uint8_t>(letter);
    const bool isSpecial = std::string_view("%&=?").contains(letter);
    encoded +=
        isSpecial ? std::string{'%', digits[byte / 16], digits[byte % 16]} : std::string{letter};
  }
  return encoded;
}

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  decoded.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool mayBeEscape = text[at] == '%' && at + 2 < text.size();
    const auto byte =
        mayBeEscape ? numberFrom<std::uint8_t>(text.substr(at + 1, 2), 16) : std::nullopt;
    decoded += byte ? static_cast<char>(*byte) : text[at];
    if (byte) at += 2;
  }
  return decoded;
}

std::string_view firstCharacters(std::string_view text, int count) {
  const auto startsOneTooMany = [&](char byte) { return (byte & 0xc0) != 0x80 && count-- == 0; };
  return {text.begin(), std::ranges::find_if(text, startsOneTooMany)};
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find_first_of(separators), text.size());
    if (length > 0) parts.push_back(text.substr(0, length));
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return parts;
}

std::vector<Field> queryFields(std::string_view query) {
  std::vector<Field> fields;
  for (const std::string_view part : split(query, "?&")) {
    const std::size_t equals = std::min(part.find('='), part.size());
    fields.push_back({tidied(percentDecoded(part.substr(0, equals))),
                      percentDecoded(part.substr(std::min(equals + 1, part.size())))});
  }
  return fields;
}

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) {
    if (&word != words.data()) text += separator;
    text += word;
  }
  return text;
}

}  // namespace snake
