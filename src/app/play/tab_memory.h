// What this tab was doing, so that a reload comes back to it whatever other tabs have saved.
#pragma once

#include <optional>
#include <string>

#include "app/host.h"
#include "app/play/purpose.h"
#include "formats/save_code.h"
#include "formats/sketch_code.h"
#include "formats/text.h"

namespace snake {

// It holds only while the address asks for the same game.
class TabMemory {
 public:
  TabMemory(Host& host, const std::string& gameAskedFor)
      : host_(host), mark_(checksumOf(gameAskedFor)) {}

  RunId runId() const { return numberFrom<RunId>(read("run")).value_or(0); }
  // The daily board, a level, a maze or Versus.
  std::optional<Purpose> purpose() const {
    const std::string text = read("purpose");
    if (const int level = numberFrom<int>(text).value_or(freePlay); journeyLevel(level) != nullptr)
      return Journey{level};
    if (const auto drawing = decodeDrawing(read("drawing")); drawing && *drawing)
      return Drawn{*drawing};
    if (text == "versus") return Versus{};
    return text == "daily" ? std::optional<Purpose>(Daily{}) : std::nullopt;
  }
  std::expected<GhostRun, Fault> ghost() const { return decodeGhost(read("purpose")); }

  // Nothing, until the player has gone in or come out.
  std::optional<bool> isInWorkshop() const {
    const std::string text = read("workshop");
    return text.empty() ? std::nullopt : std::optional(text == "open");
  }
  void noteWorkshop(bool isOpen) {
    host_.writeNote("workshop", mark_ + (isOpen ? "open" : "shut"));
  }

  void note(RunId id, const Purpose& purpose) {
    const auto* drawn = std::get_if<Drawn>(&purpose);
    host_.writeNote("drawing", drawn != nullptr ? mark_ + encodeDrawing(drawn->drawing) : "");
    host_.writeNote("run", mark_ + std::to_string(id));
    const Race* race = std::get_if<Race>(&purpose);
    // A ghost may be long, and each rematch has the same one.
    if (race != nullptr && race->ghost == notedGhost_.lock()) return;
    notedGhost_ = race != nullptr ? race->ghost : nullptr;
    std::string text = std::holds_alternative<Daily>(purpose) ? "daily" : "";
    if (std::holds_alternative<Versus>(purpose)) text = "versus";
    if (const auto* journey = std::get_if<Journey>(&purpose)) text = std::to_string(journey->level);
    if (race != nullptr) text = encodeGhost(race->ghost->asStored());
    host_.writeNote("purpose", mark_ + text);
  }

 private:
  std::string read(const std::string& name) const {
    const std::string text = host_.readNote(name);
    return text.starts_with(mark_) ? text.substr(mark_.size()) : "";
  }

  Host& host_;
  std::string mark_;
  std::weak_ptr<Ghost> notedGhost_;
};

}  // namespace snake
