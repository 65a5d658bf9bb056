// Settings, and dealing new boards.
#include "app/app.h"

namespace snake {

Preferences App::remembered() {
  const Preferences firstVisit{.settings = {.speed = defaultSpeed_}};
  return vault_.load("preferences", decodePreferences)
      .value_or(StoredPreferences{firstVisit})
      .known;
}

// Only the change itself is stored, so that neither the address nor an older tab overwrites more.
void App::remember(const std::function<void(Preferences&)>& change) {
  Preferences stored = remembered();
  change(stored);
  fitSettings(stored.settings);
  vault_.write("preferences", encodePreferences({stored}));
}

std::string App::choice(std::string_view name) const {
  if (name == "hint") return nameOf(showsHint_, switchNames);
  if (name == "pace") return nameOf(shown().pace(), paceNames);
  if (changesTheGame(name)) return settingText(shown().settings(), name);
  return optionNamed(name)->text(preferences());
}

void App::choose(std::string_view name, std::string_view value) {
  if (question_ != Question::none) return;
  Assignment result;
  if (name == "hint") {
    result = chooseHint(value);
  } else if (name == "pace") {
    result = choosePace(value);
  } else {
    result = choosePreference(name, value);
  }
  if (!result) notices_.push_back(badSettingNotice(name, value, result.error()));
}

Assignment App::chooseHint(std::string_view value) {
  Assignment result = assignChoice(showsHint_, switchNames, value);
  session_.showHint(showsHint_);
  return result;
}

Assignment App::choosePace(std::string_view value) {
  Pace pace = shown().pace();
  Assignment result = assignChoice(pace, paceNames, value);
  if (theatre_ || session_.isPiloted()) {
    active().setPace(pace);
    active().dropDueSteps();
  }
  return result;
}

Assignment App::choosePreference(std::string_view name, std::string_view value) {
  // A change applies to the board that the player is looking at, even if that is the daily one.
  Preferences chosen = preferences();
  if (changesTheGame(name)) chosen.settings = shown().settings();
  if (Assignment result = assignPreference(chosen, name, value); !result) return result;
  const auto change = [name = std::string(name), value = std::string(value)](Preferences& stored) {
    std::ignore = assignPreference(stored, name, value);
  };

  const bool changesSpeedMidRun = name == "speed" && !theatre_ && session_.isUnderWay();
  if (changesSpeedMidRun) {
    changeSpeed(chosen.settings.speed);
    change(visit_.preferences);
    remember(change);
  } else if (changesTheGame(name) && chosen.settings != session_.settings()) {
    dealChosen(chosen, change);
  } else {
    visit_.preferences = chosen;
    remember(change);
  }
  return {};
}

void App::changeSpeed(int speed) {
  session_.changeSpeed(speed);
  session_.dropDueSteps();
  if (!session_.isPiloted()) pause();
}

void App::chooseSurprise() {
  Preferences chosen = preferences();
  chosen.settings = surprise(shown().settings(), host_.newSeed());
  dealChosen(chosen, [mix = chosen.settings](Preferences& stored) {
    stored.settings.maze = mix.maze;
    stored.settings.food = mix.food;
    stored.settings.twists = mix.twists;
  });
}

void App::dealChosen(const Preferences& chosen, const std::function<void(Preferences&)>& change) {
  askBeforeAbandoning([this, chosen, change] {
    visit_.preferences = chosen;
    if (fitSettings(visit_.preferences.settings).maze) notices_.push_back(crampedMazeNotice());
    remember(change);
    dealOwnBoard();
  });
}

void App::dealChallenge(const Deal& challenge, std::optional<Replay> ghost) {
  askBeforeAbandoning([this, challenge, ghost = std::move(ghost)]() mutable {
    challenge_ = challenge;
    setGhost(std::move(ghost));
    deal();
  });
}

void App::leaveChallenge() {
  askBeforeAbandoning([this] { dealOwnBoard(); });
}

void App::askBeforeAbandoning(std::function<void()> then) {
  if (session_.isUnderWay() && session_.game().score() > 0) {
    ask(Question::abandonRun, std::move(then));
  } else {
    then();
  }
}

void App::dealOwnBoard() {
  challenge_.reset();
  setGhost(std::nullopt);
  deal();
}

Deal App::nextDeal() {
  return challenge_ ? *challenge_
                    : Deal{preferences().settings, visit_.seed ? *visit_.seed : host_.newSeed()};
}

void App::deal() {
  // A run that is left for another still counts.
  if (session_.isUnderWay()) giveUp();
  install(Session(nextDeal()));
}

void App::install(Session session) {
  referee_.cancel(Purpose::takeBack);
  theatre_.reset();
  session_ = std::move(session);
  session_.showHint(showsHint_);
  resultHoldMs_ = 0;
  standing_ = Standing::before(session_.run(), book_, host_.today());
  moveGhost();
  cue(CueKind::reset);
}

}  // namespace snake
