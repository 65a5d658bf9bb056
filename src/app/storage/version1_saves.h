// Unfinished runs that version 1 left. Each stays where it is until a visit goes on with it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/storage/store.h"
#include "formats/save_code.h"

namespace snake {

struct LeftByVersion1 {
  Version1Save save;
  // It had two stores, and each tab saved a copy of its own.
  std::vector<std::string> names;
};

// The latest run that was left at the address, or at any if that is empty, at its furthest.
std::optional<LeftByVersion1> latestVersion1Save(Store& store, const std::string& gameAskedFor);

}  // namespace snake
