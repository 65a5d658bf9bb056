// Preferences by name, for the app's commands.
#pragma once

#include <algorithm>

#include "formats/preferences_text.h"

namespace snake {

inline Assignment assignPreference(Preferences& preferences, std::string_view name,
                                   std::string_view value) {
  const Option* option = optionNamed(name);
  return option != nullptr ? option->assign(preferences, value) : std::unexpected(std::string());
}

inline bool changesTheGame(std::string_view name) {
  return optionNamed(name) != nullptr && optionNamed(name)->changesTheGame();
}

template <class Choice>
Assignment assignChoice(Choice& choice, std::span<const std::string_view> names,
                        std::string_view value) {
  const auto found = std::ranges::find(names, tidied(value));
  if (found == names.end()) return std::unexpected(joined({names.begin(), names.end()}, ", "));
  choice = static_cast<Choice>(found - names.begin());
  return {};
}

}  // namespace snake
