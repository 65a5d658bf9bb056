// The player's preferences: those remembered, with the address laid over them for this visit.
#pragma once

#include <expected>
#include <span>
#include <string_view>

#include "app/address.h"
#include "app/storage/store.h"
#include "formats/preferences_text.h"

namespace snake {

// Which game a choice is about.
enum class Scope : std::uint8_t { solo, versus };

class Choices {
 public:
  Choices(Store& store, Notices& notices, std::string_view addressQuery, bool isTouchScreen);

  const Visit& visit() const { return visit_; }
  const Preferences& preferences() const { return visit_.preferences; }
  const Settings& settings(Scope scope = Scope::solo) const {
    return scope == Scope::versus ? visit_.versus : visit_.preferences.settings;
  }

  // What the preferences would be. The name must be an option's.
  std::expected<Preferences, Notice> with(const Field& change, Scope scope) const;
  // For this visit and later ones. The changes must be good.
  void apply(std::span<const Field> changes, Scope scope);
  // For this visit only, as when a run comes back that had other settings.
  void adopt(const Settings& settings) {
    (settings.isVersus() ? visit_.versus : visit_.preferences.settings) = settings;
  }

 private:
  StoredPreferences remembered(Scope scope);

  Store& store_;
  Notices& notices_;
  int defaultSpeed_;
  Visit visit_;
};

}  // namespace snake
