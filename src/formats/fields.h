// From version 2, contents begin with tagged fields, so that a format can grow without a new
// version. A reader that does not know a capital tag calls the code newer. It skips a lower-case
// one.
#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/envelope.h"

namespace snake {

class FieldWriter {
 public:
  // An empty or zero value is left out, so that a new field changes no code that does not use it.
  void addLetters(char tag, std::string_view letters);
  void addCount(char tag, std::int64_t count);
  void addText(char tag, std::string_view text);

  bool isEmpty() const { return letters_.empty(); }
  std::string followedBy(std::string_view body) const;

 private:
  std::string letters_;
};

class Fields {
 public:
  // Version 1 has a body and no fields.
  static std::expected<Fields, Fault> read(CodeKind kind, std::string_view code,
                                           std::string_view knownTags);

  int version() const { return version_; }
  std::string_view body() const { return body_; }

  std::string_view letters(char tag) const;
  // Any bytes at all.
  std::string text(char tag) const;
  std::int64_t count(char tag) const;
  // A count above the largest int reads as that int, which every limit refuses.
  int smallCount(char tag) const;

 private:
  int version_ = 0;
  std::vector<std::pair<char, std::string_view>> fields_;
  std::string_view body_;
};

}  // namespace snake
