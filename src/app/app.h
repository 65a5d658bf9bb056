// The whole game behind any front end. Commands go in, and are routed to the mode that is on top; a
// frame, a model, cues and notices come out.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "app/edit/workshop.h"
#include "app/play/playing.h"
#include "app/services.h"
#include "app/storage/record_import.h"
#include "app/watch/watching.h"

namespace snake {

// How the page was opened.
struct Arrival {
  std::string query{};
  std::string fragment{};
  bool isTouchScreen = false;
};

class App {
 public:
  App(Host& host, const Arrival& arrival);

  // An action that is not allowed does nothing.
  bool allows(Action action) const;
  void perform(Action action);
  void steer(Direction direction, Device device = Device::arrows);
  void steerByScript(Direction direction);
  // The name must be an option's.
  void choose(std::string_view name, std::string_view value);
  void setPace(Pace pace) { mode().setPace(pace); }
  void seek(int step);
  void playLevel(int number);
  // A link, a code, or level text, or the text of a file of any of them or of records.
  void open(std::string_view text);
  // The address's fragment has changed. It may be about anything.
  void openFragment(std::string_view fragment);
  void importRecords(std::string_view text);
  // Records go by the checksum of their run's code.
  void watchRecord(std::string_view id);
  void raceRecord(std::string_view id);

  // The page is hidden or closing, or something covers the board.
  void leave();
  // The date, or what other tabs have stored, may have changed.
  void refresh();

  void advance(double elapsedMs);
  // False when nothing will change until the next command.
  bool needsTime() const;

  const Activity& shown() const { return mode().activity(); }
  const Playing& playing() const { return playing_; }
  // Null while the player's own game is shown.
  const Watching* watching() const { return watching_ ? &*watching_ : nullptr; }
  Workshop& workshop() { return workshop_; }
  // Null unless the Workshop is shown.
  Editing* editing() { return watching_ ? nullptr : workshop_.editing(); }
  LevelShelf& levels() { return services_.levels; }
  const Preferences& preferences() const { return services_.choices.preferences(); }
  // Of Versus while that is being played, and otherwise of the solo game.
  const Settings& chosenSettings() const { return services_.choices.settings(scope()); }
  RecordBook& records() { return services_.records; }

  Frame frame() const { return mode().frame(); }
  Model model() const;
  Notices takeNotices() { return std::exchange(services_.notices, {}); }
  std::vector<Cue> takeCues() { return std::exchange(services_.cues, {}); }

 private:
  Mode& mode() { return const_cast<Mode&>(std::as_const(*this).mode()); }
  const Mode& mode() const;

  Scope scope() const;
  void route(Action action);
  void answer(bool isYes);
  void followSuggestion();
  void chooseSurprise();
  Scope scopeOf(const Option& option) const;
  void chooseGame(std::vector<Field> changes, Scope scope);
  void askToDeal(Purpose purpose, std::function<void()> prepare = [] {});
  bool isEarned(const Field& look);

  void check(Run run, std::function<void(Replay)> then);
  void checkRecord(std::string_view id, std::function<void(Replay)> then);
  void watch(Replay replay, std::optional<Signature> sender);
  void race(Ghost ghost);
  void closeReplay();
  void openCodes(std::string_view text, const LevelError& asLevelText);
  void merge(RecordsFile file);

  void runDueSteps();
  void settle();

  Services services_;
  Playing playing_{services_};
  Workshop workshop_{services_, playing_, [this] { closeReplay(); }};
  std::optional<Watching> watching_;
  RecordImport import_;
  RunVerifier::Ticket opening_;  // of the run that is about to be watched or raced
  bool isStepping_ = false;      // a script's commands arrive in the middle of a step
};

}  // namespace snake
