// Flags that any command may take. Their values are read as the page reads its address.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <string>

#include "content/settings.h"

namespace snake {

[[noreturn]] void refuse(const std::string& flag, const std::string& value,
                         const std::string& allowed);

// The number's present value is its default.
void addNumberFlag(CLI::App& command, const std::string& name, const std::string& description,
                   std::uint32_t& number, std::uint32_t lowest, std::uint32_t highest);

// A flag for each option that changes the game.
void addSettingFlags(CLI::App& command, const Settings& usual = {});
// Once the command line is parsed. The result is playable.
Settings settingsFrom(const CLI::App& command, const Settings& usual = {});

}  // namespace snake
