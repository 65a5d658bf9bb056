// Telling the player why a setting cannot be had.
#pragma once

#include <string>
#include <vector>

#include "app/notice.h"
#include "content/settings.h"
#include "formats/text.h"

namespace snake {

Notice badSettingNotice(const Field& field, const std::string& allowed);
// What would be said of a maze, and of each twist, that cannot join these settings.
std::vector<Notice> refusalsBeside(const Settings& settings);
// As fitSettings(), and says what had to go.
void fitAndTell(Settings& settings, Notices& notices);

}  // namespace snake
