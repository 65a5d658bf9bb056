// Which board comes next.
#pragma once

#include "app/play/purpose.h"
#include "app/services.h"
#include "content/first_bite.h"

namespace snake {

inline Deal dealFor(const Purpose& purpose, Services& services) {
  if (const Race* race = std::get_if<Race>(&purpose)) return race->ghost->replay.run().deal;
  if (std::holds_alternative<Daily>(purpose)) return dailyDeal(services.host.today());
  if (std::holds_alternative<Versus>(purpose)) {
    const Visit& visit = services.choices.visit();
    return {visit.versus, visit.seed ? *visit.seed : services.host.newSeed()};
  }
  Settings settings = services.choices.settings();
  if (const auto* journey = std::get_if<Journey>(&purpose))
    return {journeyLevel(journey->level)->settingsAt(settings.speed)};
  if (const auto* drawn = std::get_if<Drawn>(&purpose)) {
    settings = withDrawing(settings, drawn->drawing);
    if (settings.isLevel()) return {settings};
    fitSettings(settings);
  }
  if (const auto seed = services.choices.visit().seed) return {settings, *seed};
  return withFirstBiteAhead({settings, services.host.newSeed()});
}

inline Purpose purposeAskedFor(Services& services) {
  const Visit& visit = services.choices.visit();
  if (visit.play == Play::versus) return Versus{};
  if (visit.play != Play::journey) return visit.play == Play::daily ? Purpose(Daily{}) : Free{};
  return Journey{visit.level != freePlay
                     ? visit.level
                     : JourneyProgress(services.records.levelRuns()).suggested()};
}

}  // namespace snake
