// Small square pictures for a menu, drawn by the real art from real games.
#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "content/deal.h"
#include "formats/preferences.h"
#include "view/picture.h"

namespace snake {

// One value of preset, maze, drawing, twists, goal, hue, pattern or fruit.
struct OptionValue {
  std::string_view name;
  std::string_view value;
};

// One of the Workshop's.
struct Brush {
  char letter;
};

using MenuEntry = std::variant<OptionValue, Deal, Brush>;

// Nothing, for an entry that has no picture. The theme must not be Theme::system.
std::optional<Picture> previewOf(const MenuEntry& entry, const Preferences& preferences,
                                 Theme theme, int sidePx);

}  // namespace snake
