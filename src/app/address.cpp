#include "app/address.h"

#include <algorithm>
#include <limits>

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

// A link to a preset is the same game for everyone, whatever twists they last played.
Assignment assignPresetAfresh(Visit& visit, std::string_view value, int defaultSpeed) {
  Settings& settings = visit.preferences.settings;
  if (presetNamed(value) != nullptr) settings = {};
  Assignment result = assignPreference(visit.preferences, "preset", value);
  if (presetNamed(value) == presets.data()) settings.speed = defaultSpeed;
  return result;
}

}  // namespace

Visit readAddress(std::string_view query, const Preferences& remembered, int defaultSpeed,
                  Notices& notices) {
  Visit visit{remembered};
  if (query.size() > maxAddressBytes) {
    notices.push_back({NoticeKind::addressTooLong, {std::to_string(maxAddressBytes)}});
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
          notices.push_back(badSettingNotice(name, value, result.error()));
      } else if (name == "seed" || changesTheGame(name)) {
        visit.gameAskedFor.append(name).append(tidied(value));
      }
    }
  };

  apply("preset",
        [&](std::string_view value) { return assignPresetAfresh(visit, value, defaultSpeed); });
  apply("seed", [&](std::string_view value) { return assignSeed(visit, value); });
  for (const Option& option : options().subspan(1)) {
    apply(option.name,
          [&](std::string_view value) { return option.assign(visit.preferences, value); });
  }
  if (fitSettings(visit.preferences.settings).maze) notices.push_back(crampedMazeNotice());
  return visit;
}

Notice badSettingNotice(std::string_view name, std::string_view value, const std::string& allowed) {
  constexpr std::size_t longestQuote = 60;
  std::size_t cut = std::min(value.size(), longestQuote);
  const auto continuesCharacter = [](char byte) { return (byte & 0xc0) == 0x80; };
  while (cut > 0 && cut < value.size() && continuesCharacter(value[cut])) --cut;
  const std::string quote = std::string(value.substr(0, cut)) + (cut < value.size() ? "…" : "");
  return {NoticeKind::badSetting, {std::string(name), quote, allowed}};
}

Notice crampedMazeNotice() {
  return {NoticeKind::mazeNeedsRoom, {std::to_string(smallestMazeSide)}};
}

}  // namespace snake
