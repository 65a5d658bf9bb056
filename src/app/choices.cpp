#include "app/choices.h"

#include <tuple>

namespace snake {
namespace {

constexpr const char* storedName = "preferences";

}  // namespace

Choices::Choices(Store& store, Notices& notices, std::string_view addressQuery, bool isTouchScreen)
    : store_(store),
      notices_(notices),
      defaultSpeed_(isTouchScreen && !store.read(storedName) ? firstTouchSpeed : Settings{}.speed),
      visit_(readAddress(addressQuery, remembered().known, defaultSpeed_, notices)) {}

StoredPreferences Choices::remembered() {
  return store_.load(storedName, decodePreferences)
      .value_or(StoredPreferences{{.settings = {.speed = defaultSpeed_}}});
}

std::expected<Preferences, Notice> Choices::with(const Field& change) const {
  Preferences changed = preferences();
  const Assignment result = optionNamed(change.name)->assign(changed, change.value);
  if (!result) return std::unexpected(badSettingNotice(change, result.error()));
  return changed;
}

// Only the changes themselves are stored, so that neither the address nor an older tab overwrites
// anything more.
void Choices::apply(std::span<const Field> changes) {
  StoredPreferences stored = remembered();
  for (const Field& change : changes) {
    for (Preferences* preferences : {&visit_.preferences, &stored.known})
      std::ignore = optionNamed(change.name)->assign(*preferences, change.value);
    std::erase_if(stored.newer, [&](const Field& field) { return field.name == change.name; });
  }
  fitAndTell(visit_.preferences.settings, notices_);
  fitSettings(stored.known.settings);
  store_.write(storedName, encodePreferences(stored));
}

}  // namespace snake
