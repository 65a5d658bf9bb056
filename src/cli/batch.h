// A run of seeded games on every core, which is what `snake autopilot` and `snake versus` play.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "cli/bot.h"
#include "cli/in_parallel.h"
#include "cli/output.h"

namespace snake {

struct Batch {
  std::uint32_t games = 1;
  std::uint32_t firstSeed = 1;
  std::uint32_t threads = 1;
  bool traces = false;
  std::vector<std::string> botCommands;
  std::uint32_t botTimeoutMs = 2000;

  // The traced fields are named in the help.
  void addFlags(CLI::App& command, const std::string& tracedFields);

  // Calls playGame(seed, bots) on the threads, each of which has its own bot for each command, and
  // report(seed, result) for one game at a time, in order.
  template <class Play, class Report>
  void play(Play playGame, Report report) const {
    requireSeeds();
    std::vector<std::vector<Bot>> bots = botsByThread();
    showPlayed(0);
    inParallel(
        games, threads,
        [&](std::uint32_t game, std::uint32_t thread) {
          return playGame(firstSeed + game, std::span(bots[thread]));
        },
        [&](std::uint32_t game, const auto& result) {
          showProgress("");
          report(firstSeed + game, result);
          showPlayed(game + 1);
        });
    showProgress("");
  }

  // Once the results are printed: a bot's forfeit is a failure, which a script must be able to see.
  void requireNoForfeits(std::uint32_t gamesForfeited) const;

 private:
  void requireSeeds() const;
  std::vector<std::vector<Bot>> botsByThread() const;
  void showPlayed(std::uint32_t played) const;
};

}  // namespace snake
