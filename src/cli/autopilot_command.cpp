#include "cli/autopilot_command.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <map>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "cli/autopilot_options.h"
#include "cli/autopilot_trial.h"
#include "formats/options.h"

namespace snake {
namespace {

// Plays on several threads, but calls report(seed, trial) for one game at a time, in seed order.
template <class Report>
void playTrials(const AutopilotOptions& options, Report report) {
  std::atomic<std::uint64_t> nextToPlay = 0;
  std::mutex reporting;
  std::uint32_t nextToReport = 0;
  std::map<std::uint64_t, Trial> waiting;
  const auto work = [&] {
    for (std::uint64_t game = nextToPlay++; game < options.games; game = nextToPlay++) {
      const auto seed = static_cast<std::uint32_t>(options.firstSeed + game);
      Trial trial = playTrial(options.settings, seed, options.traces);
      const std::scoped_lock lock(reporting);
      waiting.emplace(game, std::move(trial));
      while (const auto ready = waiting.extract(nextToReport)) {
        report(options.firstSeed + nextToReport++, ready.mapped());
      }
    }
  };
  std::vector<std::thread> threads(std::min(options.threads, options.games));
  for (std::thread& thread : threads) thread = std::thread(work);
  for (std::thread& thread : threads) thread.join();
}

// A running mean and its standard error, by Welford's method.
class Sample {
 public:
  std::uint32_t count() const { return count_; }

  void add(double value) {
    const double fromOldMean = value - mean_;
    mean_ += fromOldMean / ++count_;
    squares_ += fromOldMean * (value - mean_);
  }

  friend std::ostream& operator<<(std::ostream& out, const Sample& sample) {
    const double count = sample.count_;
    out << "mean " << sample.mean_;
    if (count > 1) out << ", standard error " << std::sqrt(sample.squares_ / (count - 1) / count);
    return out;
  }

 private:
  std::uint32_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

class Summary {
 public:
  std::uint32_t games() const { return percentFilled_.count(); }

  void add(const Trial& trial) {
    if (trial.end == End::won) movesToFill_.add(trial.moves);
    if (trial.end == End::none) ++stopped_;
    percentFilled_.add(100 * trial.shareFilled);
    moves_ += trial.moves;
    thinking_ += trial.thinking;
  }

  void print(const Settings& settings) const {
    const std::uint32_t wins = movesToFill_.count();
    std::cout << std::fixed << std::setprecision(1);
    std::cout << "Settings:       " << settingsQuery(settings) << '\n';
    std::cout << "Wins:           " << wins << " of " << games() << '\n';
    if (stopped_ > 0) std::cout << "Stopped:        " << stopped_ << ", for making no progress\n";
    if (wins > 0) std::cout << "Moves to fill:  " << movesToFill_ << '\n';
    if (wins < games()) std::cout << "Percent filled: " << percentFilled_ << '\n';
    std::cout << "Time per move:  " << thinking_.count() / moves_ << " µs\n";
  }

 private:
  Sample movesToFill_;
  Sample percentFilled_;
  std::uint32_t stopped_ = 0;
  double moves_ = 0;
  std::chrono::duration<double, std::micro> thinking_{};
};

// Replaces the terminal's last line. Anywhere else it would only be clutter.
void showProgress(const std::string& text) {
  if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\x1b[K" << text;
}

}  // namespace

int runAutopilotCommand(int argc, char** argv) {
  const auto options = parseAutopilotOptions(argc, argv);
  if (!options) {
    std::cerr << "snake autopilot: " << options.error() << "\nTry \"snake autopilot --help\".\n";
    return 2;
  }
  if (options->wantsHelp) {
    std::cout << autopilotUsage();
    return 0;
  }

  Summary summary;
  bool brokeGuarantee = false;
  const auto showCount = [&] {
    showProgress("Played " + std::to_string(summary.games()) + " of " +
                 std::to_string(options->games));
  };
  showCount();
  playTrials(*options, [&](std::uint32_t seed, const Trial& trial) {
    showProgress("");
    std::cout << trial.trace << std::flush;
    if (trial.wasGuaranteed && trial.end != End::won) {
      std::cerr << "snake autopilot: the guaranteed game with seed " << seed << " was lost\n";
      brokeGuarantee = true;
    }
    summary.add(trial);
    showCount();
  });
  showProgress("");
  if (!options->traces) summary.print(options->settings);
  return brokeGuarantee ? 1 : 0;
}

}  // namespace snake
