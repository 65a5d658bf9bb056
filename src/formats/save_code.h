// Unfinished runs as they are stored.
#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "formats/record_code.h"
#include "formats/run_code.h"

namespace snake {

struct Save {
  // What the run has earned so far, so that it can be recorded without being played through.
  Record record;
  std::uint32_t address = 0;  // a hash of the game that the page's address asked for
  std::int64_t savedAtMs = 0;
  int pilotPace = 0;  // counted from 1, while the autopilot steers
  // The checksums of the pages of turns that come before those in the run's code.
  std::string pages{};
};

std::string encodeSave(const Save& save);
std::expected<Save, Fault> decodeSave(std::string_view code);

// The run that a race is against.
struct GhostRun {
  Run run;
  std::optional<Signature> sender;  // none for the player's own
};

std::string encodeGhost(const GhostRun& ghost);
std::expected<GhostRun, Fault> decodeGhost(std::string_view text);

// Version 1 stored the run's code and, in a race, a semicolon and the ghost's.
struct Version1Save {
  Run run;
  std::optional<Run> ghost;
};

std::expected<Version1Save, Fault> decodeVersion1Save(std::string_view text);

}  // namespace snake
