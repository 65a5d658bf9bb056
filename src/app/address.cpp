#include "app/address.h"

#include <algorithm>
#include <limits>
#include <utility>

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

// Its figures are the least width and height.
Notice crampedMazeNotice(const Settings& settings) {
  return {.kind = NoticeKind::mazeNeedsRoom,
          .count = smallestMazeSide * (settings.hasMirror() ? 2 : 1),
          .total = smallestMazeSide};
}

Notice conflictNotice(TwistSet refused, const Conflict& conflict) {
  const TwistSet other = (conflict.one | conflict.other) & ~refused;  // none, if it is Versus
  return {.kind = NoticeKind::twistRefused,
          .twist = twistNamesIn(refused).front(),
          .otherTwist = joined(twistNamesIn(other), ""),
          .reason = conflict.reason};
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

Notice badSettingNotice(const Field& field, const std::string& allowed) {
  constexpr int longestQuote = 60;
  std::string quote(firstCharacters(field.value, longestQuote));
  if (quote.size() < field.value.size()) quote += "…";
  return {.kind = NoticeKind::badSetting, .option = field.name, .value = quote, .allowed = allowed};
}

std::vector<Notice> refusalsBeside(const Settings& settings) {
  std::vector<Notice> refusals;
  if (!settings.hasRoomForMaze()) refusals.push_back(crampedMazeNotice(settings));
  for (const TwistEntry& entry : twistEntries) {
    if (const auto conflict = conflictIn(settings.twists | entry.bit, settings.isVersus()))
      refusals.push_back(conflictNotice(entry.bit, *conflict));
  }
  return refusals;
}

void fitAndTell(Settings& settings, Notices& notices) {
  const Dropped dropped = fitSettings(settings);
  for (const Conflict& conflict : dropped.twists)
    notices.push_back(conflictNotice(conflict.other, conflict));
  if (dropped.maze) notices.push_back(crampedMazeNotice(settings));
  if (dropped.drawing) notices.push_back({NoticeKind::ownMazeLeftOut});
  if (dropped.seats)
    notices.push_back(
        {.kind = NoticeKind::seatsNeedRoom, .count = static_cast<int>(settings.seats())});
  if (dropped.speed) notices.push_back({NoticeKind::versusIsTimed});
  if (dropped.goal && settings.isVersus()) notices.push_back({NoticeKind::versusHasNoGoal});
  if (dropped.goal && !settings.isVersus())
    notices.push_back({.kind = NoticeKind::goalNeedsRoom, .count = largestGoal(settings)});
}

}  // namespace snake
