// An outside program in a seat. docs/bots.md describes what it is sent and what it answers.
#pragma once

#include <chrono>
#include <expected>
#include <memory>
#include <string>

#include "cli/program.h"
#include "rules/game.h"

namespace snake {

class Bot {
 public:
  // Its first answer may take this much longer, since the program has to start.
  static constexpr std::chrono::milliseconds timeToStart{3000};

  Bot(std::string command, std::chrono::milliseconds patience)
      : command_(std::move(command)), patience_(patience) {}

  // The error says why it has forfeited the game. The next question then starts it afresh.
  std::expected<Direction, std::string> choose(const Game& game, Seat seat);

 private:
  std::string command_;
  std::chrono::milliseconds patience_;
  std::unique_ptr<Program> program_;
};

}  // namespace snake
