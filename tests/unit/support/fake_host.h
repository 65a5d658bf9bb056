// A browser in memory. Two hosts that share a storage are two tabs.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "app/host.h"

namespace snake::test {

struct FakeHost : Host {
  using Storage = std::map<std::string, std::string>;

  std::shared_ptr<Storage> storage = std::make_shared<Storage>();
  bool isFull = false;
  bool hasTime = true;
  std::uint32_t nextSeed = 1;
  int day = 20'820;
  std::function<void()> onStep = [] {};

  std::optional<std::string> read(const std::string& key) override {
    const auto found = storage->find(key);
    return found == storage->end() ? std::nullopt : std::optional(found->second);
  }

  bool write(const std::string& key, const std::string& value) override {
    if (!isFull) (*storage)[key] = value;
    return !isFull;
  }

  void remove(const std::string& key) override { storage->erase(key); }

  std::vector<std::string> keysStartingWith(const std::string& prefix) override {
    std::vector<std::string> keys;
    for (auto at = storage->lower_bound(prefix);
         at != storage->end() && at->first.starts_with(prefix); ++at) {
      keys.push_back(at->first);
    }
    return keys;
  }

  std::uint32_t newSeed() override { return nextSeed++; }
  int today() override { return day; }
  bool hasTimeLeft() override { return hasTime; }
  void afterStep() override { onStep(); }
};

}  // namespace snake::test
