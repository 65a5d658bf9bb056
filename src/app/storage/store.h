// Stored text that is never lost to a fault: what cannot be read is kept, and what cannot be
// written lasts for the visit.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <type_traits>
#include <vector>

#include "app/host.h"
#include "app/notice.h"

namespace snake {

class Store {
 public:
  // Whatever is stored under a name that starts so gives up its room when anything else needs it.
  static constexpr const char* spare = "spare.";

  Store(Host& host, Notices& notices);

  // parse(text) gives an expected<Value, Fault>. A fault is reported, and the text is set aside.
  template <class Parse>
  auto load(const std::string& name, Parse parse) {
    std::optional<typename std::invoke_result_t<Parse, std::string>::value_type> value;
    if (const auto text = read(name)) {
      if (auto parsed = parse(*text)) {
        value = std::move(*parsed);
      } else {
        setAside(name, parsed.error());
      }
    }
    return value;
  }

  // For text that has no form to check.
  std::optional<std::string> read(const std::string& name) const;
  std::vector<std::string> namesStartingWith(const std::string& prefix) const;

  // Load the name first, so that unreadable data there is found before it is overwritten.
  // False if the text will last only for this visit.
  bool write(const std::string& name, const std::string& text);
  void remove(const std::string& name);
  void setAside(const std::string& name, Fault fault);

  // Whether it will be there on the next visit.
  bool isKept(const std::string& name) const { return !unstored_.contains(name); }
  // As of the latest write.
  bool isWorking() const { return isWorking_; }

 private:
  bool writeMakingRoom(const std::string& name, const std::string& text);
  void sayOnce(NoticeKind kind);

  Host& host_;
  Notices& notices_;
  bool isWorking_ = true;
  std::vector<NoticeKind> said_;
  // Unreadable data that is still in its place.
  std::set<std::string> untouchable_;
  // What this visit reads instead of what is stored.
  std::map<std::string, std::optional<std::string>> unstored_;
};

}  // namespace snake
