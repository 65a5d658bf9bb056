#include "app/vault.h"

namespace snake {
namespace {

constexpr std::string_view keyPrefix = "snake.";

std::string keyOf(const std::string& name) { return std::string(keyPrefix) + name; }

}  // namespace

Vault::Vault(Host& host, Notices& notices) : host_(host), notices_(notices) {
  // Players should hear of blocked storage before their first good run, not after it.
  const std::string probe = keyOf("probe");
  if (!host_.write(probe, probe)) sayOnce(NoticeKind::storageFailed);
  host_.remove(probe);
}

std::optional<std::string> Vault::read(const std::string& name) {
  const auto own = unstored_.find(name);
  return own != unstored_.end() ? own->second : host_.read(keyOf(name));
}

bool Vault::write(const std::string& name, const std::string& text) {
  if (!untouchable_.contains(name)) {
    if (host_.write(keyOf(name), text)) {
      unstored_.erase(name);
      return true;
    }
    sayOnce(NoticeKind::storageFailed);
  }
  unstored_[name] = text;
  return false;
}

void Vault::remove(const std::string& name) {
  if (untouchable_.contains(name)) {
    unstored_[name] = std::nullopt;
  } else {
    unstored_.erase(name);
    host_.remove(keyOf(name));
  }
}

std::vector<std::string> Vault::namesStartingWith(const std::string& prefix) {
  std::vector<std::string> names;
  for (const std::string& key : host_.keysStartingWith(keyOf(prefix))) {
    std::string name = key.substr(keyPrefix.size());
    if (!unstored_.contains(name)) names.push_back(std::move(name));
  }
  for (const auto& [name, text] : unstored_) {
    if (text && name.starts_with(prefix)) names.push_back(name);
  }
  return names;
}

// A newer version's data stays where that version will look for it.
void Vault::setAside(const std::string& name, const std::string& text, Fault fault) {
  const bool isNewer = fault == Fault::newer;
  if (isNewer || !host_.write(keyOf("aside." + name + '.' + checksumOf(text)), text)) {
    untouchable_.insert(name);
  }
  remove(name);
  sayOnce(isNewer ? NoticeKind::dataNewer : NoticeKind::dataDamaged);
}

void Vault::sayOnce(NoticeKind kind) {
  if (std::ranges::count(said_, kind) > 0) return;
  said_.push_back(kind);
  notices_.push_back({kind});
}

}  // namespace snake
