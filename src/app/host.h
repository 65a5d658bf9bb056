// All that the app needs from the world outside. The page provides it, and tests fake it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace snake {

class Host {
 public:
  virtual ~Host() = default;

  // Storage that every tab shares, and that outlives the browser.
  virtual std::optional<std::string> read(const std::string& key) = 0;
  // False if storage is blocked or full.
  virtual bool write(const std::string& key, const std::string& value) = 0;
  virtual void remove(const std::string& key) = 0;
  virtual std::vector<std::string> keysStartingWith(const std::string& prefix) = 0;
  virtual bool canWrite() = 0;

  // Notes that only this tab sees, and that outlive a reload. A missing one is empty.
  virtual std::string readNote(const std::string& name) = 0;
  virtual void writeNote(const std::string& name, const std::string& text) = 0;

  virtual std::uint32_t newSeed() = 0;
  // Not to be repeated by any tab.
  virtual std::uint32_t newId() = 0;
  // The player's calendar date, in days since 1970-01-01.
  virtual int today() = 0;
  // Since 1970.
  virtual std::int64_t nowMs() = 0;
  // Whether this frame has room for more work that could also wait.
  virtual bool hasTimeLeft() = 0;
  // May call back into the app.
  virtual void afterStep() = 0;
};

}  // namespace snake
