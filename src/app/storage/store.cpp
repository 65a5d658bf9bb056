#include "app/storage/store.h"

#include <algorithm>

namespace snake {
namespace {

constexpr std::string_view keyPrefix = "snake.";

std::string keyOf(const std::string& name) { return std::string(keyPrefix) + name; }

}  // namespace

Store::Store(Host& host, Notices& notices) : host_(host), notices_(notices) {
  // Players should hear of blocked storage before their first good run, not after it.
  isWorking_ = host_.canWrite() || !namesStartingWith(spare).empty();
  if (!isWorking_) sayOnce(NoticeKind::storageFailed);
}

std::optional<std::string> Store::read(const std::string& name) const {
  const auto own = unstored_.find(name);
  return own != unstored_.end() ? own->second : host_.read(keyOf(name));
}

std::vector<std::string> Store::namesStartingWith(const std::string& prefix) const {
  std::vector<std::string> names;
  for (const std::string& key : host_.keysStartingWith(keyOf(prefix))) {
    std::string name = key.substr(keyPrefix.size());
    if (isKept(name)) names.push_back(std::move(name));
  }
  for (auto own = unstored_.lower_bound(prefix);
       own != unstored_.end() && own->first.starts_with(prefix); ++own) {
    if (own->second) names.push_back(own->first);
  }
  return names;
}

bool Store::write(const std::string& name, const std::string& text) {
  if (!untouchable_.contains(name)) {
    if (name.starts_with(spare)) return host_.write(keyOf(name), text);
    isWorking_ = writeMakingRoom(name, text);
    if (isWorking_) {
      unstored_.erase(name);
      return true;
    }
    sayOnce(NoticeKind::storageFailed);
  }
  unstored_[name] = text;
  return false;
}

bool Store::writeMakingRoom(const std::string& name, const std::string& text) {
  if (host_.write(keyOf(name), text)) return true;
  return std::ranges::any_of(namesStartingWith(spare), [&](const std::string& other) {
    remove(other);
    return host_.write(keyOf(name), text);
  });
}

void Store::remove(const std::string& name) {
  if (untouchable_.contains(name)) {
    unstored_[name] = std::nullopt;
  } else {
    unstored_.erase(name);
    host_.remove(keyOf(name));
  }
}

// A newer version's data stays where that version will look for it.
void Store::setAside(const std::string& name, Fault fault) {
  const auto text = read(name);
  if (!text) return;
  const bool isNewer = fault == Fault::newer;
  if (isNewer || !host_.write(keyOf("aside." + name + '.' + checksumOf(*text)), *text))
    untouchable_.insert(name);
  remove(name);
  sayOnce(isNewer ? NoticeKind::dataNewer : NoticeKind::dataDamaged);
}

void Store::sayOnce(NoticeKind kind) {
  if (std::ranges::count(said_, kind) > 0) return;
  said_.push_back(kind);
  notices_.push_back({kind});
}

}  // namespace snake
