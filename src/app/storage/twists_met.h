// Which twists the player has played with, so that each is explained only when first met.
#pragma once

#include "app/storage/store.h"
#include "formats/options.h"
#include "rules/twists/catalogue.h"

namespace snake {

inline std::string metName(std::string_view twist) { return "met." + std::string(twist); }

inline TwistSet twistsNotMet(const Store& store, TwistSet twists) {
  return twistsThat([&](const TwistEntry& entry) {
    return (twists & entry.bit) != 0 && !store.read(metName(entry.name));
  });
}

inline void noteTwistsMet(Store& store, TwistSet twists) {
  for (const std::string& twist : twistNamesIn(twists)) store.write(metName(twist), "1");
}

}  // namespace snake
