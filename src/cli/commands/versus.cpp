// `snake versus`: plays seeded rounds between rivals and bots, and prints who won.
#include <algorithm>
#include <memory>

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/json.h"
#include "cli/standings.h"
#include "content/typed_word.h"
#include "formats/options.h"

namespace snake {
namespace {

constexpr std::string_view botName = "bot";

struct Request {
  Batch batch;
  std::string snakes;
};

// A bot sits where a person would.
Contenders contendersNamed(const std::vector<std::string>& names, const std::string& typed) {
  Contenders snakes{};
  bool isAllowed = names.size() >= fewestSeats && names.size() <= mostSeats;
  for (Seat seat = 0; isAllowed && seat < names.size(); ++seat) {
    const auto* const found = std::ranges::find(contenderNames, names[seat]);
    const auto named = static_cast<Contender>(found - contenderNames.data());
    snakes[seat] = names[seat] == botName ? Contender::you : named;
    isAllowed = names[seat] == botName || (found != contenderNames.end() && isRival(named));
  }
  if (!isAllowed) refuse("--snakes", typed, "two to four of easy, normal, hard, bot");
  return snakes;
}

// One command serves for every bot's seat.
void seatBots(std::vector<std::string>& commands, std::size_t seats) {
  if (seats == 0 && !commands.empty())
    throw CLI::ValidationError("--bot needs a seat, as in --snakes hard,bot");
  if (commands.size() == 1) commands.resize(seats, std::string(commands.front()));
  if (commands.size() != seats)
    throw CLI::ValidationError("give --bot \"COMMAND\" once, or once for each bot in --snakes");
}

void play(Request request, const CLI::App& command) {
  Batch& batch = request.batch;
  if (command.count("--snakes") == 0 && !batch.botCommands.empty()) request.snakes = "hard,bot";
  std::vector<std::string> names;
  for (const std::string_view name : split(request.snakes, ",")) names.push_back(tidied(name));
  Settings usual = versusDefaults();
  usual.snakes = contendersNamed(names, request.snakes);
  const Settings settings = settingsFrom(command, usual);
  seatBots(batch.botCommands, static_cast<std::size_t>(std::ranges::count(names, botName)));

  Standings standings;
  std::uint32_t roundsForfeited = 0;
  const auto playGame = [&](std::uint32_t seed, std::span<Bot> bots) {
    return playRound({settings, seed}, bots);
  };
  batch.play(playGame, [&](std::uint32_t seed, const Round& round) {
    for (const auto& [seat, reason] : round.forfeits) {
      warn("Seed " + std::to_string(seed) + ": the bot in seat " + std::to_string(seat) +
           " loses; " + reason);
    }
    if (!round.forfeits.empty()) ++roundsForfeited;
    standings.add(round);
    const Json line{{"winner", round.winner ? Json(*round.winner) : Json()},
                    {"steps", round.steps}};
    if (batch.traces) print(line.dump() + '\n');
  });

  Settings board = settings;
  board.snakes = {};
  if (!batch.traces) print("Settings: " + settingsQuery(board) + '\n' + standings.table(names));
  batch.requireNoForfeits(roundsForfeited);
}

}  // namespace

void addVersusCommand(CLI::App& tool) {
  CLI::App& command = *tool.add_subcommand(
      "versus", "Play rounds of Versus between rivals and bots, and print each seat's wins");
  const auto request = std::make_shared<Request>(Request{.batch = {}, .snakes = "hard,normal"});
  request->batch.games = 100;
  command.add_option("--snakes", request->snakes, "Two to four of easy, normal, hard and bot")
      ->type_name("SEATS")
      ->capture_default_str();
  request->batch.addFlags(command, "winner, a seat from 0 or null, and steps");
  addSettingFlags(command, versusDefaults());
  command.footer(
      "Example: snake versus --snakes hard,bot --bot \"python3 bot.py\" --games 100\n\n"
      "A game is one round. A bot that exits, hangs or answers nonsense forfeits that round, and "
      "is started afresh for the next.\n\n"
      "Exits with 1 if a bot forfeited, and with 2 for bad usage.");
  command.callback([request, &command] { play(*request, command); });
}

}  // namespace snake
