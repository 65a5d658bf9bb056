// The app's view of the browser: an object that the page hands over at the start.
#pragma once

#include <emscripten.h>
#include <emscripten/val.h>

#include <utility>

#include "app/host.h"
#include "platform/script_types.h"

namespace snake {

EMSCRIPTEN_DECLARE_VAL_TYPE(Page);

inline constexpr const char* pageType = R"({
  read(key: string): string | null;
  write(key: string, value: string): boolean;
  remove(key: string): void;
  keysStartingWith(prefix: string): string[];
  newSeed(): number;
  today(): number;
  onStep(): void;
  onCue(cue: Cue): void;
  onChange(): void;
})";

class PageHost : public Host {
 public:
  PageHost(Page page, double firstBudgetMs)
      : page_(std::move(page)), deadlineMs_(emscripten_get_now() + firstBudgetMs) {}

  std::optional<std::string> read(const std::string& key) override {
    const auto value = page_.call<emscripten::val>("read", key);
    return value.isNull() ? std::nullopt : std::optional(value.as<std::string>());
  }
  bool write(const std::string& key, const std::string& value) override {
    return page_.call<bool>("write", key, value);
  }
  void remove(const std::string& key) override { page_.call<void>("remove", key); }
  std::vector<std::string> keysStartingWith(const std::string& prefix) override {
    return page_.call<std::vector<std::string>>("keysStartingWith", prefix);
  }
  std::uint32_t newSeed() override { return page_.call<std::uint32_t>("newSeed"); }
  int today() override { return page_.call<int>("today"); }
  bool hasTimeLeft() override { return emscripten_get_now() < deadlineMs_; }
  void afterStep() override {
    if (reportsSteps_) page_.call<void>("onStep");
  }

  void allowWorkUntil(double deadlineMs) { deadlineMs_ = deadlineMs; }
  void reportSteps(bool isWanted) { reportsSteps_ = isWanted; }
  void onCue(const Cue& cue) { page_.call<void>("onCue", cue); }
  void onChange() { page_.call<void>("onChange"); }

 private:
  Page page_;
  double deadlineMs_;
  bool reportsSteps_ = false;
};

}  // namespace snake
