#include "app/app.h"

namespace snake {

App::App(Host& host, const Arrival& arrival)
    : services_(host, arrival.query, arrival.isTouchScreen) {
  openFragment(arrival.fragment);
}

bool App::allows(Action action) const {
  using enum Action;
  const bool isAnswer = action == confirm || action == decline;
  if (services_.question || isAnswer) return services_.question && isAnswer;
  switch (action) {
    case cancelCheck: return services_.verifier.isBusy();
    case mute:
    case surprise:
    case daily:
    case versus:
    case Action::workshop:
    case clearRecords: return true;
    default: return modes_.top().allows(action);
  }
}

void App::perform(Action action) {
  if (!allows(action)) return;
  const bool isGo = action == Action::start || action == Action::go || action == Action::toggle;
  route(isGo && awaitsRace() ? Action::race : action);
  settle();
}

bool App::awaitsRace() const { return watching() != nullptr && watching()->awaitsRace(); }

void App::route(Action action) {
  switch (action) {
    case Action::confirm:
    case Action::decline: answer(action == Action::confirm); break;
    case Action::mute: choose("sound", nameOf(!preferences().sound, switchNames)); break;
    case Action::surprise: chooser_.chooseSurprise(); break;
    case Action::daily: modes_.uncover().askToDeal(Daily{}); break;
    case Action::editDraft:
    case Action::workshop: workshop().open(); break;
    case Action::closeWorkshop: workshop().close(); break;
    case Action::tryDraft: workshop().tryDraft(); break;
    case Action::versus: modes_.uncover().perform(action); break;
    case Action::followSuggestion: followSuggestion(); break;
    case Action::race: modes_.race(watching()->ghost()); break;
    case Action::closeReplay: modes_.closeReplay(); break;
    case Action::watch:
      watching() != nullptr ? modes_.top().perform(action)
                            : inbox_.watch(shown().run(), std::nullopt);
      break;
    case Action::cancelCheck:
      inbox_.cancel();
      modes_.playing().run().cancelChecks();
      break;
    case Action::clearRecords:
      leave();
      services_.question = Question{QuestionKind::clearRecords, [this] {
                                      services_.records.clear();
                                      modes_.playing().run().refresh();
                                    }};
      break;
    default: modes_.top().perform(action);
  }
}

void App::answer(bool isYes) {
  const Question asked = std::exchange(services_.question, std::nullopt).value();
  if (isYes) asked.onYes();
}

void App::steer(Direction direction, Device device) {
  if (services_.question) return;
  awaitsRace() ? route(Action::race) : modes_.top().steer(direction, device);
  settle();
}

void App::steerByScript(Direction direction) {
  if (services_.question || !modes_.isPlayingOnTop()) return;
  modes_.playing().steerByScript(direction);
  settle();
}

void App::seek(int step) {
  if (Watching* replay = modes_.watching()) replay->seek(step);
}

void App::playLevel(int number) {
  if (!services_.question && journeyLevel(number) != nullptr)
    modes_.uncover().askToDeal(Journey{number});
  settle();
}

void App::refresh() {
  if (Editing* shown = editing()) shown->catchUp();
  modes_.playing().run().refresh();
  settle();
}

void App::choose(std::string_view name, std::string_view value) {
  if (!services_.question) chooser_.choose(name, value);
  settle();
}

void App::followSuggestion() {
  const Attempt& attempt = modes_.playing().attempt();
  switch (attempt.result().value().suggestion.value()) {
    case Suggestion::slower: choose("speed", std::to_string(gentleSpeed)); break;
    case Suggestion::sprint: choose("goal", std::to_string(firstSprint)); break;
    case Suggestion::daily: modes_.uncover().askToDeal(Daily{}); break;
    case Suggestion::surprise: chooser_.chooseSurprise(); break;
    case Suggestion::raceBest:
      if (attempt.best()) raceRecord(checksumOf(attempt.best()->runCode));
      break;
    case Suggestion::share: break;  // it is the page that shares
  }
}

void App::receive(void (Inbox::*take)(std::string_view), std::string_view text) {
  (inbox_.*take)(text);
  settle();
}

bool App::needsTime() const {
  if (modes_.editing() != nullptr && modes_.editing()->isThinking()) return true;
  return shown().needsTime() || modes_.playing().needsTime() || services_.verifier.isBusy();
}

void App::advance(double elapsedMs) {
  modes_.top().addTime(elapsedMs);
  runDueSteps();
  modes_.playing().endFrame(elapsedMs);
  settle();
}

// A script may do anything after a step, so the mode is looked up afresh for each.
void App::runDueSteps() {
  isStepping_ = true;
  while (modes_.top().stepIfDue()) {
    services_.host.afterStep();
    if (shown().isRushing() && !services_.host.hasTimeLeft()) {
      modes_.top().dropDueSteps();
      break;
    }
  }
  isStepping_ = false;
}

// Does whatever a command has left to do, as far as time allows.
void App::settle() {
  if (isStepping_) return;
  if (shown().isPressWaiting()) runDueSteps();
  do {
    // A page that opens on a link leaves the last visit's run alone until that link is done with.
    if (watching() == nullptr && !inbox_.isOpening()) modes_.playing().run().loadLastVisit();
    if (services_.verifier.isBusy()) services_.verifier.work();
  } while (services_.verifier.isBusy() && services_.host.hasTimeLeft());
}

Model App::model() const {
  const Activity& activity = shown();
  const LiveRun& run = playing().run();
  const Settings board = activity.settings();
  Model model{.phase = activity.phase(),
              .percentChecked = inbox_.percentImported().or_else(
                  [&] { return services_.verifier.percentDone(); }),
              .choices = preferences(),
              .board = board,
              .pace = activity.pace(),
              .showsHint = playing().showsHint(),
              .figures = shownFigures(figuresOf(activity.run(), activity.game())),
              .foodEaten = activity.game().world().foodEaten,
              .rankedBy = unitOf(board),
              .eligibility = eligibilityOf(activity.run()),
              .isMoving = activity.isMoving(),
              .isWarning = activity.isWarning(),
              .today = run.today(),
              .journey = {run.journey().stars(), run.journey().suggested()},
              .lineUp = settingText(services_.choices.settings(Scope::versus), "snakes"),
              .tallies = run.tallies(),
              .match = matchModelOf(activity)};
  model.choices.settings = chosenSettings();
  if (board.level != freePlay) model.level = run.journey().of(board.level);
  for (std::size_t number = 0; number < actionNames.size(); ++number) {
    if (allows(static_cast<Action>(number))) model.allowed.push_back(static_cast<Action>(number));
  }
  if (services_.question) model.question = services_.question->kind;
  for (const auto shownAsItIs : {&Settings::width, &Settings::height, &Settings::speed})
    model.choices.settings.*shownAsItIs = board.*shownAsItIs;
  // A clock of whole seconds spares the page an update at every step.
  if (model.rankedBy == Unit::points && model.phase == Phase::playing)
    model.figures.timeMs -= static_cast<double>(activity.game().stopwatch().elapsedMs % 1000);
  modes_.top().describe(model);
  return model;
}

}  // namespace snake
