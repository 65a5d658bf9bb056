#include "app/app.h"

#include <algorithm>
#include <cassert>

namespace snake {
namespace {

std::vector<Field> changesFor(const Drawing& maze) {
  const Settings board = maze ? withDrawing({}, maze) : Settings{};
  std::vector<Field> changes;
  for (const char* name : {"size", "edges", "maze", "drawing"})
    changes.push_back({name, settingText(board, name)});
  return changes;
}

}  // namespace

App::App(Host& host, const Arrival& arrival)
    : services_(host, arrival.query, arrival.isTouchScreen),
      import_(services_.records, services_.verifier, services_.notices,
              [this] { playing_.run().refresh(); }) {
  openFragment(arrival.fragment);
}

const Mode& App::mode() const {
  if (watching_) return *watching_;
  if (const Editing* editing = workshop_.editing()) return *editing;
  return playing_;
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
    default: return mode().allows(action);
  }
}

void App::perform(Action action) {
  if (!allows(action)) return;
  const bool isGo = action == Action::start || action == Action::go || action == Action::toggle;
  route(isGo && watching_ && watching_->awaitsRace() ? Action::race : action);
  settle();
}

void App::route(Action action) {
  switch (action) {
    case Action::confirm:
    case Action::decline: answer(action == Action::confirm); break;
    case Action::mute: choose("sound", nameOf(!preferences().sound, switchNames)); break;
    case Action::surprise: chooseSurprise(); break;
    case Action::daily: askToDeal(Daily{}); break;
    case Action::editDraft:
    case Action::workshop: workshop_.open(); break;
    case Action::closeWorkshop: workshop_.close(); break;
    case Action::tryDraft: workshop_.tryDraft(); break;
    case Action::versus:
      closeReplay();
      workshop_.close();
      playing_.perform(action);
      break;
    case Action::followSuggestion: followSuggestion(); break;
    case Action::race: race(watching_.value().ghost()); break;
    case Action::closeReplay: closeReplay(); break;
    case Action::watch:
      watching_
          ? watching_->perform(action)
          : check(shown().run(), [this](Replay replay) { watch(std::move(replay), std::nullopt); });
      break;
    case Action::cancelCheck:
      opening_.reset();
      import_.cancel();
      workshop_.import().cancel();
      playing_.run().cancelChecks();
      break;
    case Action::clearRecords:
      leave();
      services_.question = Question{QuestionKind::clearRecords, [this] {
                                      services_.records.clear();
                                      playing_.run().refresh();
                                    }};
      break;
    default: mode().perform(action);
  }
}

void App::answer(bool isYes) {
  const Question asked = std::exchange(services_.question, std::nullopt).value();
  if (isYes) asked.onYes();
}

void App::steer(Direction direction, Device device) {
  if (services_.question) return;
  watching_ && watching_->awaitsRace() ? route(Action::race) : mode().steer(direction, device);
  settle();
}

void App::steerByScript(Direction direction) {
  if (services_.question || &mode() != &playing_) return;
  playing_.steerByScript(direction);
  settle();
}

void App::seek(int step) {
  if (watching_) watching_->seek(step);
}

void App::playLevel(int number) {
  if (!services_.question && journeyLevel(number) != nullptr) askToDeal(Journey{number});
  settle();
}

void App::leave() {
  if (watching_) watching_->perform(Action::pause);
  if (Editing* shown = editing()) shown->release();
  playing_.pause();
}

void App::refresh() {
  if (Editing* shown = editing()) shown->catchUp();
  playing_.run().refresh();
  settle();
}

void App::choose(std::string_view name, std::string_view value) {
  const Option* option = optionNamed(name);
  assert(option != nullptr);
  if (services_.question) return;
  const Field change{std::string(name), std::string(value)};
  const Scope scope = scopeOf(*option);
  const auto chosen = services_.choices.with(change, scope);
  if (!chosen) {
    services_.notices.push_back(chosen.error());
    return;
  }
  if (option->kind == Option::Kind::look && !isEarned(change)) return;

  const Attempt& attempt = playing_.attempt();
  const Session& session = attempt.session();
  const auto apply = [this, change, scope] { services_.choices.apply({&change, 1}, scope); };
  const bool isOwnBoard =
      !watching_ && (std::holds_alternative<Free>(attempt.purpose()) || session.isVersus());
  // A match that is only counting down can as well begin again, and then still counts.
  const bool isUnderWay = session.isUnderWay() && (!session.isVersus() || session.run().steps > 0);
  const bool keepsBoard = std::holds_alternative<Journey>(attempt.purpose()) ||
                          std::holds_alternative<Drawn>(attempt.purpose());
  if (name == "drawing") {
    chooseGame(changesFor(chosen->settings.drawing), scope);
  } else if (name == "speed" && !watching_ && isUnderWay) {
    apply();
    playing_.changeSpeed(chosen->settings.speed);
  } else if (name == "speed" && !watching_ && keepsBoard) {
    askToDeal(attempt.purpose(), apply);
  } else if (option->changesTheGame() && !(isOwnBoard && chosen->settings == shown().settings())) {
    chooseGame({change}, scope);
  } else {
    apply();
  }
  settle();
}

Scope App::scope() const {
  const bool isVersus = playing_.attempt().session().isVersus() && workshop_.editing() == nullptr;
  return isVersus ? Scope::versus : Scope::solo;
}

// Modes and goals are the solo game's, so choosing one leaves Versus.
Scope App::scopeOf(const Option& option) const {
  if (option.kind == Option::Kind::seats) return Scope::versus;
  const bool isSolo = !option.changesTheGame() || option.name == "preset" || option.name == "goal";
  return isSolo ? Scope::solo : scope();
}

bool App::isEarned(const Field& look) {
  return std::ranges::all_of(featsIn(records().everything()), [&](const Feat& feat) {
    return feat.isEarned() || feat.option != look.name || feat.value != tidied(look.value);
  });
}

void App::chooseSurprise() {
  std::uint32_t seed = services_.host.newSeed();
  Settings mix = surprise(chosenSettings(), seed);
  while (mix.isVersus() && conflictIn(mix.twists, true)) mix = surprise(chosenSettings(), ++seed);
  std::vector<Field> changes;
  for (const char* name : {"maze", "food", "twists"})
    changes.push_back({name, settingText(mix, name)});
  chooseGame(std::move(changes), scope());
}

// A choice is about the player's own game, so nothing of a daily board or a race comes along.
void App::chooseGame(std::vector<Field> changes, Scope scope) {
  // Whoever adds a twist to a maze that they are trying means to keep the maze.
  if (const auto* drawn = std::get_if<Drawn>(&playing_.attempt().purpose());
      drawn != nullptr && drawn->drawing.isMaze()) {
    const std::vector<Field> maze = changesFor(drawn->drawing);
    changes.insert(changes.begin(), maze.begin(), maze.end());
  }
  askToDeal(
      scope == Scope::versus ? Purpose(Versus{}) : Free{},
      [this, scope, changes = std::move(changes)] { services_.choices.apply(changes, scope); });
}

void App::followSuggestion() {
  const Attempt& attempt = playing_.attempt();
  switch (attempt.result().value().suggestion.value()) {
    case Suggestion::slower: choose("speed", std::to_string(gentleSpeed)); break;
    case Suggestion::sprint: choose("goal", std::to_string(firstSprint)); break;
    case Suggestion::daily: askToDeal(Daily{}); break;
    case Suggestion::surprise: chooseSurprise(); break;
    case Suggestion::raceBest:
      if (attempt.best()) raceRecord(checksumOf(attempt.best()->runCode));
      break;
    case Suggestion::share: break;  // it is the page that shares
  }
}

// The replay closes first, so that a question is about a run that the player can see.
void App::askToDeal(Purpose purpose, std::function<void()> prepare) {
  closeReplay();
  workshop_.close();
  playing_.askToDeal(std::move(purpose), std::move(prepare));
}

void App::open(std::string_view text) {
  if (const auto levels = readLevels(text)) {
    services_.question.reset();
    workshop_.openText(*levels);
  } else {
    openCodes(text, levels.error());
  }
  settle();
}

// It is the first kind of thing that it can be recognised as, sound or not.
void App::openCodes(std::string_view text, const LevelError& asLevelText) {
  Notices& notices = services_.notices;
  const auto isOfThatKind = [](const auto& read) {
    return read || read.error() != Fault::unrecognised;
  };
  const auto code = findRunCode(text);
  if (auto run = code ? decodeRun(*code) : std::unexpected(code.error()); isOfThatKind(run)) {
    if (!run) return notices.push_back({NoticeKind::badRun, run.error()});
    check(std::move(*run),
          [this, sender = signatureOf(*code)](Replay replay) { watch(std::move(replay), sender); });
  } else if (auto file = readRecordsFile(text)) {
    merge(std::move(*file));
  } else if (auto level = readSharedLevel(text); isOfThatKind(level)) {
    if (!level) return notices.push_back({NoticeKind::badLevel, level.error()});
    workshop_.openLink(std::move(*level));
  } else if (looksLikeLevelText(text)) {
    notices.push_back({.kind = NoticeKind::badLevelText,
                       .count = asLevelText.line,
                       .total = asLevelText.column,
                       .cause = asLevelText.cause});
  } else {
    const bool wantsLevel =
        editing() != nullptr || tidied(text.substr(0, 16)).starts_with("#level");
    notices.push_back(
        {wantsLevel ? NoticeKind::badLevel : NoticeKind::badRun, Fault::unrecognised});
  }
}

void App::openFragment(std::string_view fragment) {
  const std::string tidy = tidied(fragment.substr(0, maxAddressBytes));
  tidy.contains("run") || tidy.contains("level") ? open(fragment) : settle();
}

void App::importRecords(std::string_view text) {
  if (auto file = readRecordsFile(text)) {
    merge(std::move(*file));
  } else {
    services_.notices.push_back({NoticeKind::badRecords, file.error()});
  }
  settle();
}

void App::merge(RecordsFile file) {
  leave();
  if (!file.hasRecordsPart || !file.levels.empty() || !file.levelFaults.empty())
    workshop_.import().add(std::move(file.levels), file.levelFaults);
  if (file.hasRecordsPart) import_.add(std::move(file));
}

void App::watchRecord(std::string_view id) {
  checkRecord(id, [this](Replay replay) { watch(std::move(replay), std::nullopt); });
}

void App::raceRecord(std::string_view id) {
  checkRecord(id, [this](Replay replay) { race({std::move(replay), std::nullopt}); });
}

void App::checkRecord(std::string_view id, std::function<void(Replay)> then) {
  if (const Record* record = records().withCode(id))
    check(decodeRun(record->runCode).value(), std::move(then));
  settle();
}

void App::check(Run run, std::function<void(Replay)> then) {
  leave();
  opening_ = services_.verifier.submit(
      std::move(run), [this, then = std::move(then)](std::optional<Replay> replay) {
        opening_.reset();
        replay ? then(std::move(*replay))
               : services_.notices.push_back({NoticeKind::badRun, Fault::illegal});
      });
}

void App::watch(Replay replay, std::optional<Signature> sender) {
  playing_.pause();
  services_.question.reset();
  watching_.emplace(services_, std::move(replay), std::move(sender));
}

// A match has no one snake to race, so its board and seats are played instead.
void App::race(Ghost ghost) {
  const Settings settings = ghost.replay.run().deal.settings;
  if (settings.isVersus()) {
    askToDeal(Versus{}, [this, settings] { services_.choices.adopt(settings); });
  } else {
    askToDeal(Race{std::make_shared<Ghost>(std::move(ghost))});
  }
}

void App::closeReplay() {
  if (!watching_) return;
  watching_.reset();
  services_.cues.push_back({CueKind::reset});
}

bool App::needsTime() const {
  const Editing* editing = workshop_.editing();
  if (!watching_ && editing != nullptr && editing->isThinking()) return true;
  return shown().needsTime() || playing_.needsTime() || services_.verifier.isBusy();
}

void App::advance(double elapsedMs) {
  mode().addTime(elapsedMs);
  runDueSteps();
  playing_.endFrame(elapsedMs);
  settle();
}

// A script may do anything after a step, so the mode is looked up afresh for each.
void App::runDueSteps() {
  isStepping_ = true;
  while (mode().stepIfDue()) {
    services_.host.afterStep();
    if (shown().isRushing() && !services_.host.hasTimeLeft()) {
      mode().dropDueSteps();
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
    if (!watching_ && !opening_ && !workshop_.import().isReceiving())
      playing_.run().loadLastVisit();
    if (services_.verifier.isBusy()) services_.verifier.work();
  } while (services_.verifier.isBusy() && services_.host.hasTimeLeft());
}

Model App::model() const {
  const Activity& activity = shown();
  const Settings board = activity.settings();
  Model model{.phase = activity.phase(),
              .percentChecked =
                  import_.percentDone().or_else([&] { return services_.verifier.percentDone(); }),
              .choices = preferences(),
              .board = board,
              .pace = activity.pace(),
              .showsHint = playing_.showsHint(),
              .figures = shownFigures(figuresOf(activity.run(), activity.game())),
              .foodEaten = activity.game().world().foodEaten,
              .rankedBy = unitOf(board),
              .eligibility = eligibilityOf(activity.run()),
              .isMoving = activity.isMoving(),
              .isWarning = activity.isWarning(),
              .today = playing_.run().today(),
              .journey = {playing_.run().journey().stars(), playing_.run().journey().suggested()},
              .lineUp = settingText(services_.choices.settings(Scope::versus), "snakes"),
              .tallies = playing_.run().tallies(),
              .match = matchModelOf(activity)};
  model.choices.settings = chosenSettings();
  if (board.level != freePlay) model.level = playing_.run().journey().of(board.level);
  for (std::size_t number = 0; number < actionNames.size(); ++number) {
    if (allows(static_cast<Action>(number))) model.allowed.push_back(static_cast<Action>(number));
  }
  if (services_.question) model.question = services_.question->kind;
  for (const auto shownAsItIs : {&Settings::width, &Settings::height, &Settings::speed})
    model.choices.settings.*shownAsItIs = board.*shownAsItIs;
  // A clock of whole seconds spares the page an update at every step.
  if (model.rankedBy == Unit::points && model.phase == Phase::playing)
    model.figures.timeMs -= static_cast<double>(activity.game().stopwatch().elapsedMs % 1000);
  mode().describe(model);
  return model;
}

}  // namespace snake
