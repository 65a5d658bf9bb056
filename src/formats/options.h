// The one table of options. The address, storage, the page and the command line all read it.
#pragma once

#include <cstdint>
#include <expected>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/presets.h"
#include "formats/preferences.h"
#include "formats/text.h"

namespace snake {

// The error lists what is allowed, in no particular language: "wall, wrap" or "1 – 100".
using Assignment = std::expected<void, std::string>;

struct Option {
  enum class Kind : std::uint8_t {
    shorthand,  // it fills in settings, and is not stored itself
    speed,      // a setting that can change in the middle of a run
    goal,       // a setting of the solo game alone
    setting,    // any other that decides how a run plays
    drawn,      // a setting whose value is a code, which only the game itself writes
    seats,      // it makes the game Versus
    comfort,    // it decides how the game looks, sounds or is held
    look,       // it is the player's own, and may have to be earned
    freeText,   // it is the player's own, and is kept as typed
  };

  std::string_view name;
  Kind kind;
  // It is given tidied text, and changes nothing on failure.
  Assignment (*read)(Preferences&, std::string_view);
  std::string (*text)(const Preferences&);
  // The values that a selector offers, which may not be all that are allowed.
  std::vector<std::string> (*menu)();

  Assignment assign(Preferences& preferences, std::string_view value) const {
    return read(preferences, keepsCase() ? std::string(value) : tidied(value));
  }
  bool changesTheGame() const { return kind <= Kind::seats; }
  bool isInAddress() const { return kind <= Kind::comfort && !keepsCase(); }
  bool keepsCase() const { return kind == Kind::drawn || kind == Kind::freeText; }
};

// In the order in which to apply them. Settings may not suit each other: see fitSettings().
std::span<const Option> options();
// Null for an unknown name.
const Option* optionNamed(std::string_view name);

// For settings by themselves. The name must be a setting's, or "preset".
Assignment assignSetting(Settings& settings, std::string_view name, std::string_view value);
std::string settingText(const Settings& settings, std::string_view name);

// As "size=15x15&edges=wall&…". It names a table of records, so a setting added since version 1
// is left out while it has its default value. A level's is "level=7&speed=step". A drawing is
// named by its checksum.
std::string settingsQuery(const Settings& settings);

// In the order of their ids.
std::vector<std::string> twistNamesIn(TwistSet twists);
// Null for an unknown name.
const Preset* presetNamed(std::string_view name);
std::string rangeText(Range range);

}  // namespace snake
