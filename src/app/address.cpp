#include "app/address.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "app/setting_notices.h"
#include "content/journey.h"
#include "formats/text.h"

namespace snake {
namespace {

constexpr std::size_t mostComplaints = 8;

// Forms write a space as "+", yet one difficulty ends in a real one.
std::string withoutPluses(std::string value) {
  if (std::ranges::count(difficulties, tidied(value), &Difficulty::name) == 0) {
    std::ranges::replace(value, '+', ' ');
  }
  return value;
}

Assignment assignSeed(Visit& visit, std::string_view value) {
  const auto seed = numberFrom<std::uint32_t>(tidied(value));
  if (!seed)
    return std::unexpected("0 – " + std::to_string(std::numeric_limits<std::uint32_t>::max()));
  visit.seed = seed;
  return {};
}

Assignment assignPlay(Visit& visit, std::string_view value) {
  // In the order of Play, after the player's own game.
  const std::vector<std::string> names{"daily", "journey", "versus", "workshop"};
  const auto found = std::ranges::find(names, tidied(value));
  if (found == names.end()) return std::unexpected(joined(names, ", "));
  visit.play = static_cast<Play>(found - names.begin() + 1);
  return {};
}

bool asksForVersus(const Field& field) {
  const std::string value = withoutPluses(field.value);
  Settings unused;
  return field.name == "snakes" ? assignSetting(unused, field.name, value).has_value()
                                : field.name == "play" && tidied(value) == "versus";
}

Assignment assignLevel(Visit& visit, std::string_view value) {
  const int number = numberFrom<int>(tidied(value)).value_or(freePlay);
  if (journeyLevel(number) == nullptr)
    return std::unexpected(rangeText({1, static_cast<int>(journeyLevels().size())}));
  visit.play = Play::journey;
  visit.level = number;
  return {};
}

// A link to a preset is the same game for everyone, whatever twists they last played.
Assignment assignPresetAfresh(Visit& visit, std::string_view value, int defaultSpeed) {
  Settings& settings = visit.preferences.settings;
  if (presetNamed(value) != nullptr) settings = {.snakes = settings.snakes};
  Assignment result = optionNamed("preset")->assign(visit.preferences, value);
  if (presetNamed(value) == presets.data()) settings.speed = defaultSpeed;
  return result;
}

}  // namespace

Visit readAddress(std::string_view query, Visit remembered, int defaultSpeed, Notices& notices) {
  Visit visit = std::move(remembered);
  if (query.size() > maxAddressBytes) {
    notices.push_back({NoticeKind::addressTooLong});
    return visit;
  }
  std::size_t complaints = 0;
  const auto fields = queryFields(query);
  const auto apply = [&](std::string_view name, auto assign) {
    for (const Field& field : fields) {
      if (field.name != name) continue;
      const std::string value = withoutPluses(field.value);
      if (const Assignment result = assign(value); !result) {
        if (++complaints <= mostComplaints)
          notices.push_back(badSettingNotice({field.name, value}, result.error()));
      } else if (optionNamed(name) == nullptr || optionNamed(name)->changesTheGame()) {
        visit.gameAskedFor.append(name).append(tidied(value));
      }
    }
  };

  const bool isVersus = std::ranges::any_of(fields, asksForVersus);
  if (isVersus) std::swap(visit.preferences.settings, visit.versus);
  apply("preset",
        [&](std::string_view value) { return assignPresetAfresh(visit, value, defaultSpeed); });
  apply("seed", [&](std::string_view value) { return assignSeed(visit, value); });
  apply("play", [&](std::string_view value) { return assignPlay(visit, value); });
  apply("level", [&](std::string_view value) { return assignLevel(visit, value); });
  for (const Option& option : options().subspan(1)) {
    if (!option.isInAddress()) continue;
    apply(option.name,
          [&](std::string_view value) { return option.assign(visit.preferences, value); });
  }
  fitAndTell(visit.preferences.settings, notices);
  if (isVersus) {
    std::swap(visit.preferences.settings, visit.versus);
    visit.play = Play::versus;
  }
  return visit;
}

}  // namespace snake
