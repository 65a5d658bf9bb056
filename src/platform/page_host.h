// The app's view of the browser: an object that the page hands over at the start.
#pragma once

#include <emscripten.h>
#include <emscripten/val.h>

#include <utility>

#include "app/host.h"
#include "platform/script_values.h"
#include "view/markers.h"

namespace snake {

EMSCRIPTEN_DECLARE_VAL_TYPE(Page);

inline constexpr const char* pageType = R"({
  read(key: string): string | null;
  write(key: string, value: string): boolean;
  remove(key: string): void;
  keysStartingWith(prefix: string): string[];
  canWrite(): boolean;
  readNote(name: string): string;
  writeNote(name: string, text: string): void;
  newSeed(): number;
  newId(): number;
  today(): number;
  nowMs(): number;
  onStep(): void;
  onCue(cue: Cue): void;
  onNotice(notice: Notice): void;
  onChange(model: Model, framing: Framing): void;
})";

// How the page should frame the canvas.
struct Framing {
  Theme theme{};
  float width = 0;  // in CSS pixels
  float height = 0;
  bool isHeadInTopHalf = false;
  bool isZoomed = false;
  std::vector<Marker> markers{};
};

class PageHost : public Host {
 public:
  PageHost(Page page, double firstBudgetMs)
      : page_(std::move(page)), deadlineMs_(emscripten_get_now() + firstBudgetMs) {}

  std::optional<std::string> read(const std::string& key) override {
    const auto value = page_.call<val>("read", key);
    return value.isNull() ? std::nullopt : std::optional(value.as<std::string>());
  }
  bool write(const std::string& key, const std::string& value) override {
    return page_.call<bool>("write", key, value);
  }
  void remove(const std::string& key) override { page_.call<void>("remove", key); }
  std::vector<std::string> keysStartingWith(const std::string& prefix) override {
    return emscripten::vecFromJSArray<std::string>(page_.call<val>("keysStartingWith", prefix));
  }
  bool canWrite() override { return page_.call<bool>("canWrite"); }
  std::string readNote(const std::string& name) override {
    return page_.call<std::string>("readNote", name);
  }
  void writeNote(const std::string& name, const std::string& text) override {
    page_.call<void>("writeNote", name, text);
  }
  std::uint32_t newSeed() override { return page_.call<std::uint32_t>("newSeed"); }
  std::uint32_t newId() override { return page_.call<std::uint32_t>("newId"); }
  int today() override { return page_.call<int>("today"); }
  std::int64_t nowMs() override { return static_cast<std::int64_t>(page_.call<double>("nowMs")); }
  bool hasTimeLeft() override { return emscripten_get_now() < deadlineMs_; }
  void afterStep() override {
    if (reportsSteps_) page_.call<void>("onStep");
  }

  void allowWorkUntil(double deadlineMs) { deadlineMs_ = deadlineMs; }
  void reportSteps(bool isWanted) { reportsSteps_ = isWanted; }
  void onCue(const Cue& cue) { page_.call<void>("onCue", cue); }
  void onNotice(const Notice& notice) { page_.call<void>("onNotice", notice); }
  void onChange(const Model& model, const Framing& framing) {
    page_.call<void>("onChange", model, framing);
  }

 private:
  Page page_;
  double deadlineMs_;
  bool reportsSteps_ = false;
};

}  // namespace snake
