#include "app/chooser.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace snake {
namespace {

std::vector<Field> fieldsOf(const Settings& settings, std::initializer_list<const char*> names) {
  std::vector<Field> fields;
  for (const char* name : names) fields.push_back({name, settingText(settings, name)});
  return fields;
}

std::vector<Field> changesFor(const Drawing& maze) {
  return fieldsOf(maze ? withDrawing({}, maze) : Settings{}, {"size", "edges", "maze", "drawing"});
}

// A match that is only counting down can as well begin again, and then still counts.
bool hasBegun(const Session& session) {
  return session.isUnderWay() && (!session.isVersus() || session.run().steps > 0);
}

}  // namespace

void Chooser::choose(std::string_view name, std::string_view value) {
  const Option* option = optionNamed(name);
  assert(option != nullptr);
  const Field change{std::string(name), std::string(value)};
  const Scope scope = scopeOf(*option);
  const auto chosen = services_.choices.with(change, scope);
  if (!chosen) {
    services_.notices.push_back(chosen.error());
    return;
  }
  if (option->kind == Option::Kind::look && !isEarned(change)) return;

  const auto apply = [this, change, scope] { services_.choices.apply({&change, 1}, scope); };
  if (option->kind == Option::Kind::drawn) {
    chooseGame(changesFor(chosen->settings.drawing), scope);
  } else if (option->kind == Option::Kind::speed && keepsBoardAtNewSpeed()) {
    chooseSpeed(chosen->settings.speed, apply);
  } else if (option->changesTheGame() && !isOnBoard(chosen->settings)) {
    chooseGame({change}, scope);
  } else {
    apply();
  }
}

bool Chooser::isOnBoard(const Settings& settings) const {
  const Attempt& attempt = modes_.playing().attempt();
  const bool isOwnChoice =
      std::holds_alternative<Free>(attempt.purpose()) || attempt.session().isVersus();
  return modes_.isPlayingOnTop() && isOwnChoice && settings == attempt.session().settings();
}

bool Chooser::keepsBoardAtNewSpeed() const {
  const Attempt& attempt = modes_.playing().attempt();
  return modes_.isPlayingOnTop() &&
         (hasBegun(attempt.session()) || std::holds_alternative<Journey>(attempt.purpose()) ||
          std::holds_alternative<Drawn>(attempt.purpose()));
}

void Chooser::chooseSpeed(int speed, const std::function<void()>& apply) {
  Playing& playing = modes_.playing();
  if (hasBegun(playing.attempt().session())) {
    apply();
    playing.changeSpeed(speed);
  } else {
    playing.askToDeal(playing.attempt().purpose(), apply);
  }
}

Scope Chooser::scope() const {
  const bool isVersus =
      modes_.playing().attempt().session().isVersus() && modes_.editing() == nullptr;
  return isVersus ? Scope::versus : Scope::solo;
}

// Modes and goals are the solo game's, so choosing one leaves Versus.
Scope Chooser::scopeOf(const Option& option) const {
  if (option.kind == Option::Kind::seats) return Scope::versus;
  const bool isSolo = !option.changesTheGame() || option.kind == Option::Kind::shorthand ||
                      option.kind == Option::Kind::goal;
  return isSolo ? Scope::solo : scope();
}

bool Chooser::isEarned(const Field& look) {
  return std::ranges::all_of(featsIn(services_.records.everything()), [&](const Feat& feat) {
    return feat.isEarned() || feat.option != look.name || feat.value != tidied(look.value);
  });
}

void Chooser::chooseSurprise() {
  std::uint32_t seed = services_.host.newSeed();
  Settings mix = surprise(settings(), seed);
  while (mix.isVersus() && conflictIn(mix.twists, true)) mix = surprise(settings(), ++seed);
  chooseGame(fieldsOf(mix, {"maze", "food", "twists"}), scope());
}

// A choice is about the player's own game, so nothing of a daily board or a race comes along.
void Chooser::chooseGame(std::vector<Field> changes, Scope scope) {
  // Whoever adds a twist to a maze that they are trying means to keep the maze.
  if (const auto* drawn = std::get_if<Drawn>(&modes_.playing().attempt().purpose());
      drawn != nullptr && drawn->drawing.isMaze()) {
    const std::vector<Field> maze = changesFor(drawn->drawing);
    changes.insert(changes.begin(), maze.begin(), maze.end());
  }
  modes_.uncover().askToDeal(
      scope == Scope::versus ? Purpose(Versus{}) : Free{},
      [this, scope, changes = std::move(changes)] { services_.choices.apply(changes, scope); });
}

}  // namespace snake
