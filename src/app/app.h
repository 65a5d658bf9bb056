// The whole game behind any front end: commands go in, and state, cues and notices come out.
//   app.cpp          actions and the passing of time
//   app_choices.cpp  settings, and dealing new boards
//   app_runs.cpp     runs from links, records and saves
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "app/action.h"
#include "app/address.h"
#include "app/frame.h"
#include "app/host.h"
#include "app/referee.h"
#include "app/saved_runs.h"
#include "app/session.h"
#include "app/standing.h"
#include "app/theatre.h"

namespace snake {

class App {
 public:
  App(Host& host, std::string_view addressQuery, bool isTouchScreen);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  // An action that is not allowed does nothing.
  bool allows(Action action) const;
  void perform(Action action);
  void steer(Direction direction);
  void steerByScript(Direction direction);
  // A preference, a setting, "hint" or "pace".
  void choose(std::string_view name, std::string_view value);
  void seek(int step);
  // A link, a code, or the text of a run file or a records file.
  void open(std::string_view text);
  void raceRecord(std::size_t rank);
  void watchRecord(std::size_t rank);
  void importRecords(std::string_view text);
  // Another tab has changed the records.
  void rereadRecords();

  void advance(double elapsedMs);
  // False when nothing will change until the next command.
  bool needsTime() const;

  const Activity& shown() const {
    return theatre_ ? static_cast<const Activity&>(*theatre_) : session_;
  }
  Frame frame() const;
  const Session& session() const { return session_; }
  bool isWatching() const { return theatre_.has_value(); }
  // The other snake in a race, or null.
  const Replay* ghost() const { return ghost_ && !theatre_ ? &*ghost_ : nullptr; }
  const Preferences& preferences() const { return visit_.preferences; }
  std::string choice(std::string_view name) const;
  const Standing& standing() const { return standing_; }
  const Referee& referee() const { return referee_; }
  Question question() const { return question_; }
  std::vector<Record> topTen() { return book_.topTen(shown().run().deal.settings); }
  std::string exportRecords() { return writeRecordsFile(book_.everything()); }

  bool hasNotices() const { return !notices_.empty(); }
  Notices takeNotices() { return std::exchange(notices_, {}); }
  std::vector<Cue> takeCues() { return std::exchange(cues_, {}); }

 private:
  using Purpose = Referee::Purpose;

  struct ImportTally {
    int added = 0;
    int read = 0;
    std::vector<Fault> faults{};
  };

  Activity& active() { return theatre_ ? static_cast<Activity&>(*theatre_) : session_; }
  void go();
  bool holdResult();
  void pause();
  void restart();
  void giveUp();
  void toggleAutopilot();
  void ask(Question question, std::function<void()> onYes);
  void answer(bool isYes);
  void runDueSteps(double elapsedMs);
  void reactToStep(int scoreBefore);
  void reactToEnd();
  void cue(CueKind kind);
  void saveAfterFood(double elapsedMs);
  void setGhost(std::optional<Replay> ghost);
  void moveGhost();

  Preferences remembered();
  void remember(const std::function<void(Preferences&)>& change);
  Assignment chooseHint(std::string_view value);
  Assignment choosePace(std::string_view value);
  Assignment choosePreference(std::string_view name, std::string_view value);
  void changeSpeed(int speed);
  void chooseSurprise();
  void dealChosen(const Preferences& chosen, const std::function<void(Preferences&)>& change);
  void dealChallenge(const Deal& challenge, std::optional<Replay> ghost);
  void leaveChallenge();
  void askBeforeAbandoning(std::function<void()> then);
  void dealOwnBoard();
  Deal nextDeal();
  void deal();
  void install(Session session);

  void submitRecord(std::size_t rank, Purpose purpose);
  void submit(Run run, Purpose purpose);
  void checkRuns();
  void accept(Referee::Verdict verdict);
  void resume(const Referee::Verdict& verdict);
  void resumeRace(Replay ghost);
  void takeBack(Replay& replay);
  void importRun(const Referee::Verdict& verdict);
  void reportImport();
  void cancelChecks();
  void stepReplayTo(int step);
  void closeReplay();
  void askToClearRecords();

  Host& host_;
  Notices notices_;
  std::vector<Cue> cues_;
  Vault vault_;
  RecordBook book_{vault_};
  int defaultSpeed_;
  Visit visit_;
  SavedRuns saves_{vault_, visit_.gameAskedFor};
  Referee referee_;
  ImportTally import_;

  std::optional<Deal> challenge_;  // the daily board or a race, which Restart deals again
  std::optional<Replay> ghost_;
  Session session_{nextDeal()};
  Standing standing_;
  std::optional<Theatre> theatre_;
  bool showsHint_ = false;

  Question question_ = Question::none;
  std::function<void()> onYes_;
  double resultHoldMs_ = 0;
  double saveHoldMs_ = 0;
  bool hasUnsavedFood_ = false;
};

}  // namespace snake
