#include "cli/batch.h"

#include <limits>
#include <stdexcept>
#include <thread>

#include "cli/flags.h"

namespace snake {
namespace {

constexpr std::uint32_t lastSeed = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint32_t mostThreads = 1024;
constexpr std::uint32_t longestTimeoutMs = 3'600'000;

}  // namespace

void Batch::addFlags(CLI::App& command, const std::string& tracedFields) {
  threads = std::max(1U, std::thread::hardware_concurrency());
  addNumberFlag(command, "--games", "How many games to play", games, 1, lastSeed);
  addNumberFlag(command, "--seed", "The first game's seed; the others follow on from it", firstSeed,
                0, lastSeed);
  addNumberFlag(command, "--threads", "How many games to play at once", threads, 1, mostThreads);
  command.add_flag("--trace", traces,
                   "Print instead a line of JSON for each game, in seed order: " + tracedFields);
  command
      .add_option("--bot", botCommands,
                  "A program that is sent a line of JSON before each step, and answers up, down, "
                  "left or right")
      ->type_name("COMMAND")
      ->allow_extra_args(false)
      ->take_all();
  addNumberFlag(command, "--bot-timeout", "The milliseconds that a bot has for each answer",
                botTimeoutMs, 1, longestTimeoutMs);
}

void Batch::requireNoForfeits(std::uint32_t gamesForfeited) const {
  if (gamesForfeited > 0)
    throw std::runtime_error("a bot forfeited " + std::to_string(gamesForfeited) + " of " +
                             std::to_string(games) + (games == 1 ? " game" : " games"));
}

void Batch::requireSeeds() const {
  if (games - 1 > lastSeed - firstSeed)
    throw CLI::ValidationError("--seed and --games run past the last seed, " +
                               std::to_string(lastSeed));
}

std::vector<std::vector<Bot>> Batch::botsByThread() const {
  std::vector<std::vector<Bot>> bots(threads);
  for (std::vector<Bot>& own : bots) {
    for (const std::string& command : botCommands)
      own.emplace_back(command, std::chrono::milliseconds(botTimeoutMs));
  }
  return bots;
}

void Batch::showPlayed(std::uint32_t played) const {
  showProgress("Played " + std::to_string(played) + " of " + std::to_string(games));
}

}  // namespace snake
