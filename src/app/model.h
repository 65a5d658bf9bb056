// Everything that the page shows in words, as plain values. It is pushed whole after each change.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/action.h"
#include "app/daily_standing.h"
#include "app/edit/workshop_model.h"
#include "app/feats.h"
#include "app/journey_progress.h"
#include "app/level_title.h"
#include "app/play/session.h"
#include "app/play/suggestion.h"
#include "app/question.h"
#include "app/storage/match_book.h"
#include "app/versus/match_model.h"

namespace snake {

enum class Eligibility : std::uint8_t { counts, assisted, changedSpeed };
inline constexpr std::array<std::string_view, 3> eligibilityNames{"counts", "assisted",
                                                                  "changed_speed"};

inline Eligibility eligibilityOf(const Run& run) {
  if (run.maySetRecord()) return Eligibility::counts;
  return run.assisted ? Eligibility::assisted : Eligibility::changedSpeed;
}

struct Split {
  int food = 0;
  Margin time{};                 // from the start
  std::optional<Margin> lead{};  // over the ghost or the best run, if that got as far

  bool operator==(const Split&) const = default;
};

// Whoever played a run that is not the live one.
struct Runner {
  bool isOwn = false;
  std::string name{};
  Figures result{};
  Eligibility eligibility{};

  bool operator==(const Runner&) const = default;
};

struct GhostModel {
  Runner runner;
  bool isRace = false;  // or else it only sets the pace
  int score = 0;

  bool operator==(const GhostModel&) const = default;
};

struct ReplayModel {
  Runner runner;
  bool isChallenge = false;  // it has just come from a link, and waits for Race or Watch
  int step = 0;
  int steps = 0;

  bool operator==(const ReplayModel&) const = default;
};

struct DailyModel {
  DailyResult result;
  Settings settings;
  int streak = 0;

  bool operator==(const DailyModel&) const = default;
};

struct JourneyModel {
  int stars = 0;
  int suggested = 0;  // a level's number

  bool operator==(const JourneyModel&) const = default;
};

struct DailyVerdict {
  Medal medal{};
  double goldMs = 0;
  double silverMs = 0;
  std::vector<DailyResult> week{};

  bool operator==(const DailyVerdict&) const = default;
};

struct Result {
  End end{};
  bool isOwn = false;  // the player was steering at the end
  int rank = 0;        // in the top ten
  bool isKept = true;  // false if storage would not take its record
  std::optional<Margin> overBest{};
  std::optional<Margin> overGhost{};
  std::optional<DailyVerdict> daily{};
  std::vector<Feat> earned{};
  std::optional<Suggestion> suggestion{};

  bool operator==(const Result&) const = default;
};

struct Model {
  Phase phase{};
  std::vector<Action> allowed{};
  std::optional<QuestionKind> question{};
  std::optional<int> percentChecked{};

  // The selectors show the player's own choices, but the size and speed of the board itself.
  Preferences choices{};
  Settings board{};
  Pace pace{};
  bool showsHint = false;

  Figures figures{};
  int foodEaten = 0;
  Unit rankedBy{};
  Eligibility eligibility{};
  std::optional<Figures> best{};
  bool isBeatingBest = false;
  std::vector<Split> splits{};

  bool isMoving = false;
  bool isWarning = false;
  std::optional<Refusal> refusal{};  // of the latest press
  TwistSet newTwists = 0;            // met for the first time
  bool isPiloted = false;
  bool isWinCertain = false;
  bool isStuck = false;  // the hint has found that the level can no longer be finished

  DailyModel today{};
  std::optional<DailyResult> daily{};  // the day whose board this is
  JourneyModel journey{};
  std::optional<LevelProgress> level{};  // the one on the board
  std::optional<LevelTitle> drawing{};
  std::optional<WorkshopModel> workshop{};
  std::string lineUp{};  // the seats that Versus has, or would have
  std::vector<Tally> tallies{};
  std::optional<MatchModel> match{};
  std::optional<GhostModel> ghost{};
  std::optional<ReplayModel> replay{};
  std::optional<Result> result{};

  bool operator==(const Model&) const = default;
};

}  // namespace snake
