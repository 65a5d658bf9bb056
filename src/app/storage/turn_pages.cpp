#include "app/storage/turn_pages.h"

#include "formats/envelope.h"

namespace snake {
namespace {

std::size_t pagesIn(std::string_view list) { return list.size() / checksumLetters; }

std::string_view checksumIn(std::string_view list, std::size_t page) {
  return page < pagesIn(list) ? list.substr(page * checksumLetters, checksumLetters) : "";
}

std::string_view lettersOf(const TurnLog& turns, std::size_t page) {
  return std::string_view(turns.letters())
      .substr(page * TurnPages::lettersPerPage, TurnPages::lettersPerPage);
}

}  // namespace

// The log's last letter may have room for more bits, so it is never on a page.
void TurnPages::extendList(std::string& list, const TurnLog& turns) {
  while ((pagesIn(list) + 1) * lettersPerPage < turns.letters().size())
    list += checksumOf(lettersOf(turns, pagesIn(list)));
}

TurnLog TurnPages::afterPages(std::string_view list, const TurnLog& turns) {
  return {lettersOf(turns, pagesIn(list)), turns.turns()};
}

// Two tabs may play one run on in different ways, and the checksum keeps their pages apart.
std::string TurnPages::nameOf(std::string_view list, std::size_t page) const {
  return (prefix_ + std::to_string(page) + '.').append(checksumIn(list, page));
}

bool TurnPages::write(std::string_view list, std::string_view storedList, const TurnLog& turns) {
  for (std::size_t page = 0; page < pagesIn(list); ++page) {
    if (checksumIn(list, page) == checksumIn(storedList, page)) continue;
    if (!store_.write(nameOf(list, page), std::string(lettersOf(turns, page)))) return false;
  }
  return true;
}

std::optional<TurnLog> TurnPages::read(std::string_view list, const TurnLog& latest) const {
  std::string letters;
  for (std::size_t page = 0; page < pagesIn(list); ++page) {
    const auto text = store_.read(nameOf(list, page));
    if (!text || checksumOf(*text) != checksumIn(list, page)) return std::nullopt;
    letters += *text;
  }
  return TurnLog(letters.append(latest.letters()), latest.turns());
}

void TurnPages::remove() {
  for (const std::string& name : store_.namesStartingWith(prefix_)) store_.remove(name);
}

}  // namespace snake
