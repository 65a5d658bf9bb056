// The whole game behind any front end. Commands go in, and are routed to the mode that is on top; a
// frame, a model, cues and notices come out.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "app/chooser.h"
#include "app/inbox.h"
#include "app/modes.h"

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
  void choose(std::string_view name, std::string_view value);
  void setPace(Pace pace) { modes_.top().setPace(pace); }
  void seek(int step);
  void playLevel(int number);
  // As Inbox takes them.
  void open(std::string_view text) { receive(&Inbox::open, text); }
  void openFragment(std::string_view fragment) { receive(&Inbox::openFragment, fragment); }
  void importRecords(std::string_view text) { receive(&Inbox::importFile, text); }
  void watchRecord(std::string_view id) { receive(&Inbox::watchRecord, id); }
  void raceRecord(std::string_view id) { receive(&Inbox::raceRecord, id); }

  // The page is hidden or closing, or something covers the board.
  void leave() { modes_.pauseAll(); }
  // The date, or what other tabs have stored, may have changed.
  void refresh();

  void advance(double elapsedMs);
  // False when nothing will change until the next command.
  bool needsTime() const;

  const Activity& shown() const { return modes_.top().activity(); }
  const Playing& playing() const { return modes_.playing(); }
  Workshop& workshop() { return modes_.workshop(); }
  // These are null unless they are shown.
  const Watching* watching() const { return modes_.watching(); }
  Editing* editing() { return modes_.editing(); }
  LevelShelf& levels() { return services_.levels; }
  const Preferences& preferences() const { return services_.choices.preferences(); }
  const Settings& chosenSettings() const { return chooser_.settings(); }
  RecordBook& records() { return services_.records; }

  Frame frame() const { return modes_.top().frame(); }
  Model model() const;
  Notices takeNotices() { return std::exchange(services_.notices, {}); }
  std::vector<Cue> takeCues() { return std::exchange(services_.cues, {}); }

 private:
  bool awaitsRace() const;
  void route(Action action);
  void answer(bool isYes);
  void followSuggestion();
  void receive(void (Inbox::*take)(std::string_view), std::string_view text);
  void runDueSteps();
  void settle();

  Services services_;
  Modes modes_{services_};
  Chooser chooser_{services_, modes_};
  Inbox inbox_{services_, modes_};
  bool isStepping_ = false;  // a script's commands arrive in the middle of a step
};

}  // namespace snake
