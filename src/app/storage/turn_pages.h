// A run's turns only grow. So a long run's are stored a page at a time, each page once, and a save
// costs the same at any length: it holds the latest turns, and lists the pages by their checksums.
#pragma once

#include <string>
#include <string_view>

#include "app/storage/store.h"
#include "replay/turn_log.h"

namespace snake {

class TurnPages {
 public:
  static constexpr std::size_t lettersPerPage = 32'768;

  // The list must be of these turns, as they stood at some earlier step.
  static void extendList(std::string& list, const TurnLog& turns);
  static TurnLog afterPages(std::string_view list, const TurnLog& turns);

  // Of one run, whose pages' names all start so.
  TurnPages(Store& store, std::string prefix) : store_(store), prefix_(std::move(prefix)) {}

  // Those that are not listed as stored already. False if storage would not take them.
  bool write(std::string_view list, std::string_view storedList, const TurnLog& turns);
  // The whole log, unless a page is missing or damaged.
  std::optional<TurnLog> read(std::string_view list, const TurnLog& latest) const;
  void remove();

 private:
  std::string nameOf(std::string_view list, std::size_t page) const;

  Store& store_;
  std::string prefix_;
};

}  // namespace snake
