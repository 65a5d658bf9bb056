// Preferences as they are stored: the names and values of the address.
#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "formats/envelope.h"
#include "formats/options.h"

namespace snake {

struct StoredPreferences {
  Preferences known;
  // Names and values from a newer page. They are written back until the player chooses otherwise.
  std::vector<Field> newer{};
};

// Defaults are left out, so a new option changes nothing that is stored.
std::string encodePreferences(const StoredPreferences& preferences);
std::expected<StoredPreferences, Fault> decodePreferences(std::string_view text);

}  // namespace snake
