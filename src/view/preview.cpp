#include "view/preview.h"

#include "formats/options.h"
#include "view/showcase.h"
#include "view/view.h"

namespace snake {
namespace {

template <class Part, std::size_t count>
bool choose(Part& part, const std::array<std::string_view, count>& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) part = static_cast<Part>(found - names.begin());
  return found != names.end();
}

bool restyle(Look& look, const OptionValue& entry) {
  return (entry.name == "hue" && choose(look.hue, hueNames, entry.value)) ||
         (entry.name == "pattern" && choose(look.pattern, patternNames, entry.value)) ||
         (entry.name == "fruit" && choose(look.fruit, fruitNames, entry.value));
}

std::optional<Game> gameFor(const OptionValue& entry, Look& look) {
  if (restyle(look, entry)) return portrait();
  const auto [name, value] = entry;
  if (name != "preset" && name != "maze" && name != "twists" && name != "goal") return std::nullopt;
  const int side = name == "maze" ? 12 : 7;
  Settings settings{.width = side, .height = side};
  if (!assignSetting(settings, name, value)) return std::nullopt;
  if (name != "goal") return liveliestMoment(settings);
  return coiledAfter(settings.goal == fillTheBoard ? 28 : std::min(settings.goal, 100));
}

}  // namespace

std::optional<Picture> previewOf(const MenuEntry& entry, const Preferences& preferences,
                                 Theme theme, int sidePx) {
  Preferences shown{.theme = theme, .look = preferences.look};
  const Deal* deal = std::get_if<Deal>(&entry);
  const std::optional<Game> game =
      deal != nullptr ? gameOf(*deal) : gameFor(std::get<OptionValue>(entry), shown.look);
  if (!game) return std::nullopt;
  View view;
  view.setSurroundings({{static_cast<float>(sidePx), static_cast<float>(sidePx)}});
  return view.draw({*game, shown});
}

}  // namespace snake
