// `snake autopilot`: lets the autopilot play seeded games, and prints how it did, or how a bot did
// beside it.
#include <memory>
#include <optional>

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/summary.h"
#include "formats/options.h"

namespace snake {
namespace {

// On one seed. A trace is of the bot, if there is one, and then the autopilot need not play.
struct Trials {
  std::optional<Trial> ours;
  std::optional<Trial> bots;
};

void play(const Batch& batch, const Settings& settings) {
  if (batch.botCommands.size() > 1) throw CLI::ValidationError("--bot can be given only once here");
  Summary ours;
  Summary bots;
  Comparison comparison;
  std::vector<std::string> lostSeeds;
  const auto playGame = [&](std::uint32_t seed, std::span<Bot> bot) {
    Trials trials;
    if (!bot.empty()) trials.bots = playTrial({settings, seed}, batch.traces, &bot.front());
    if (bot.empty() || !batch.traces) trials.ours = playTrial({settings, seed}, batch.traces);
    return trials;
  };
  const auto report = [&](std::uint32_t seed, const Trials& trials) {
    if (const auto& trial = trials.bots) {
      if (!trial->forfeit.empty())
        warn("Seed " + std::to_string(seed) + ": the bot loses; " + trial->forfeit);
      print(trial->trace);
      bots.add(*trial);
    }
    if (const auto& trial = trials.ours) {
      print(trial->trace);
      ours.add(*trial);
      if (trial->wasGuaranteed && trial->end != End::won) lostSeeds.push_back(std::to_string(seed));
    }
    if (trials.bots && trials.ours) comparison.add(*trials.bots, *trials.ours);
  };
  batch.play(playGame, report);

  if (!batch.traces) {
    print("Settings:       " + settingsQuery(settings) + '\n');
    print(batch.botCommands.empty() ? ours.text()
                                    : "\nThe bot\n" + bots.text() + "\nThe autopilot\n" +
                                          ours.text() + comparison.text());
  }
  if (!lostSeeds.empty())
    throw std::runtime_error("a guaranteed game was lost, with seed " + joined(lostSeeds, ", "));
  batch.requireNoForfeits(bots.forfeits());
}

}  // namespace

void addAutopilotCommand(CLI::App& tool) {
  CLI::App& command = *tool.add_subcommand(
      "autopilot", "Let the autopilot play, and print its wins, mean moves and time per move");
  const auto batch = std::make_shared<Batch>();
  batch->addFlags(command, "width, height, body, food and moves");
  addSettingFlags(command);
  command.footer(
      "Example: snake autopilot --preset pocket --size 30x30 --games 300 --seed 1\n\n"
      "With --bot, the bot and the autopilot play the same seeds, and a trace is the bot's.\n\n"
      "Exits with 1 if a guaranteed game was lost or the bot forfeited one, and with 2 for bad "
      "usage.");
  command.callback([batch, &command] { play(*batch, settingsFrom(command)); });
}

}  // namespace snake
