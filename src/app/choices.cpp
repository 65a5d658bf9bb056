#include "app/choices.h"

#include <tuple>

#include "app/setting_notices.h"

namespace snake {
namespace {

const char* storedName(Scope scope) { return scope == Scope::versus ? "versus" : "preferences"; }

}  // namespace

Choices::Choices(Store& store, Notices& notices, std::string_view addressQuery, bool isTouchScreen)
    : store_(store),
      notices_(notices),
      defaultSpeed_(isTouchScreen && !store.read(storedName(Scope::solo)) ? firstTouchSpeed
                                                                          : Settings{}.speed),
      visit_(readAddress(addressQuery,
                         {remembered(Scope::solo).known, remembered(Scope::versus).known.settings},
                         defaultSpeed_, notices)) {}

StoredPreferences Choices::remembered(Scope scope) {
  const bool isVersus = scope == Scope::versus;
  const Settings usual = isVersus ? versusDefaults() : Settings{.speed = defaultSpeed_};
  StoredPreferences stored =
      store_.load(storedName(scope), decodePreferences).value_or(StoredPreferences{{usual}});
  // Its seats may be of a kind that only a newer page knows.
  if (stored.known.settings.isVersus() != isVersus) stored.known.settings = usual;
  return stored;
}

std::expected<Preferences, Notice> Choices::with(const Field& change, Scope scope) const {
  Preferences changed = preferences();
  changed.settings = settings(scope);
  const Assignment result = optionNamed(change.name)->assign(changed, change.value);
  if (!result) return std::unexpected(badSettingNotice(change, result.error()));
  if (changed.settings.isVersus() && changed.settings.speed == stepByStep)
    return std::unexpected(Notice{NoticeKind::versusIsTimed});
  return changed;
}

// Only the changes themselves are stored, so that neither the address nor an older tab overwrites
// anything more.
void Choices::apply(std::span<const Field> changes, Scope scope) {
  StoredPreferences stored = remembered(scope);
  Preferences versus{visit_.versus};
  Preferences& visiting = scope == Scope::versus ? versus : visit_.preferences;
  for (const Field& change : changes) {
    for (Preferences* preferences : {&visiting, &stored.known})
      std::ignore = optionNamed(change.name)->assign(*preferences, change.value);
    std::erase_if(stored.newer, [&](const Field& field) { return field.name == change.name; });
  }
  fitAndTell(visiting.settings, notices_);
  visit_.versus = versus.settings;
  fitSettings(stored.known.settings);
  store_.write(storedName(scope), encodePreferences(stored));
}

}  // namespace snake
