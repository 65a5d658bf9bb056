// A browser tab in memory. Two hosts that share a browser are two tabs.
#pragma once

#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <string>

#include "app/host.h"

namespace snake::test {

struct FakeBrowser {
  using Storage = std::map<std::string, std::string>;

  Storage storage;
  std::size_t quota = std::numeric_limits<std::size_t>::max();
  std::size_t bytesWritten = 0;
  std::uint32_t nextNumber = 1;
  std::uint32_t lastId = 100;
  std::int64_t nowMs = 1'798'900'000'000;
  int day = 20'820;

  std::size_t bytesUsed() const {
    std::size_t bytes = 0;
    for (const auto& [key, value] : storage) bytes += key.size() + value.size();
    return bytes;
  }
};

struct FakeHost : Host {
  std::shared_ptr<FakeBrowser> browser = std::make_shared<FakeBrowser>();
  FakeBrowser::Storage notes;
  bool hasTime = true;
  std::function<void()> onStep = [] {};

  std::optional<std::string> read(const std::string& key) override {
    const auto found = browser->storage.find(key);
    return found == browser->storage.end() ? std::nullopt : std::optional(found->second);
  }

  bool write(const std::string& key, const std::string& value) override {
    const auto old = read(key);
    const std::size_t freed = old ? key.size() + old->size() : 0;
    if (browser->bytesUsed() - freed + key.size() + value.size() > browser->quota) return false;
    browser->storage[key] = value;
    browser->bytesWritten += value.size();
    return true;
  }

  void remove(const std::string& key) override { browser->storage.erase(key); }

  std::vector<std::string> keysStartingWith(const std::string& prefix) override {
    std::vector<std::string> keys;
    for (auto at = browser->storage.lower_bound(prefix);
         at != browser->storage.end() && at->first.starts_with(prefix); ++at) {
      keys.push_back(at->first);
    }
    return keys;
  }

  bool canWrite() override { return browser->bytesUsed() < browser->quota; }
  std::string readNote(const std::string& name) override { return notes[name]; }
  void writeNote(const std::string& name, const std::string& text) override { notes[name] = text; }
  std::uint32_t newSeed() override { return browser->nextNumber++ * 2'654'435'761U; }
  std::uint32_t newId() override { return ++browser->lastId; }
  int today() override { return browser->day; }
  std::int64_t nowMs() override { return ++browser->nowMs; }
  bool hasTimeLeft() override { return hasTime; }
  void afterStep() override { onStep(); }
};

}  // namespace snake::test
