#include "app/setting_notices.h"

#include "formats/options.h"

namespace snake {
namespace {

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
