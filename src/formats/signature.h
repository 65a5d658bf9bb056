// Who a shared run is from. It travels in links, and is no part of the run.
#pragma once

#include <string>
#include <string_view>

#include "content/looks.h"
#include "formats/fields.h"

namespace snake {

inline constexpr int longestName = 16;  // in characters

struct Signature {
  std::string name{};
  Look look{};

  bool operator==(const Signature&) const = default;
};

// On one line, with single spaces, and cut to length.
std::string cleanName(std::string_view text, int mostCharacters = longestName);

void addSignature(FieldWriter& fields, const Signature& signature);
// A look that this page does not know reads as the default one.
Signature signatureIn(const Fields& fields);

}  // namespace snake
