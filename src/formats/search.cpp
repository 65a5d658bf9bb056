#include "formats/search.h"

#include <algorithm>
#include <optional>

#include "formats/text.h"

namespace snake {
namespace {

// Without what wrapping and quoting add: spaces, line breaks, ">" and invisible characters.
std::string unwrapped(std::string_view text) {
  std::string plain(text);
  std::erase_if(plain, [](unsigned char byte) { return byte <= ' ' || byte > '~' || byte == '>'; });
  return plain;
}

std::string unescaped(std::string_view text) {
  std::string plain = unwrapped(text);
  // A mail filter escapes the whole link once more.
  for (int pass = 0; pass < 2 && plain.contains('%'); ++pass)
    plain = unwrapped(percentDecoded(plain));
  return plain;
}

std::string codeLettersOf(std::string_view text) {
  std::string letters(text);
  std::erase_if(letters, [](char letter) { return !isCodeLetter(letter); });
  return letters;
}

// What follows the word, which is in lower case and may be found in any.
std::optional<std::string_view> after(std::string_view word, std::string_view text) {
  const auto found = std::ranges::search(
      text, word, [](char letter, char wanted) { return (letter | ('a' - 'A')) == wanted; });
  if (found.empty()) return std::nullopt;
  return text.substr(static_cast<std::size_t>(found.end() - text.begin()));
}

struct Candidate {
  char kind;
  std::expected<Opened, Fault> opened;

  bool is(CodeKind wanted) const { return kind == wanted.letter; }
};

CodeKind kindStartingWith(char first) {
  if (first == levelKind.letter) return levelKind;
  return first == recordKind.letter ? recordKind : runKind;
}

// Everything with a header, in order. The search does not look inside an intact code.
std::vector<Candidate> candidatesIn(std::string_view letters) {
  std::vector<Candidate> candidates;
  // Text that is nothing but headers would otherwise be summed once for each.
  std::size_t lettersLeftToSum = 4 * maxTextBytes;
  while (!letters.empty() && lettersLeftToSum > 0) {
    const CodeKind kind = kindStartingWith(letters.front());
    std::size_t length = 1;
    if (hasHeader(kind, letters)) {
      const auto opened = unsealed(kind, letters);
      candidates.push_back({kind.letter, opened});
      if (opened) length = opened->code.size();
      if (!opened && opened.error() == Fault::altered)
        lettersLeftToSum -= std::min(lettersLeftToSum, claimedLength(letters));
    }
    letters.remove_prefix(length);
  }
  return candidates;
}

bool holdsRecords(std::string_view letters, const std::vector<Candidate>& candidates) {
  return after(recordsHeading, letters) ||
         std::ranges::any_of(
             candidates, [](const Candidate& each) { return each.is(recordKind) && each.opened; });
}

// With no sound header to go by, a code is taken to follow its link's mark or to start the text.
Fault faultWithoutHeader(CodeKind kind, std::string_view mark, std::string_view plain) {
  const auto marked = after(mark, plain);
  const std::string_view rest = marked.value_or(plain);
  const std::string letters = codeLettersOf(rest.substr(0, rest.find_first_of("&?#")));
  if (marked && letters.size() < 2) return Fault::cutOff;
  const auto opened = unsealed(kind, letters);
  return opened ? Fault::altered : opened.error();
}

std::expected<std::string, Fault> findCode(CodeKind kind, std::string_view mark,
                                           std::string_view text) {
  if (text.size() > maxTextBytes) return std::unexpected(Fault::tooLarge);
  if (text.starts_with(recordsHeading)) return std::unexpected(Fault::unrecognised);
  const std::string plain = unescaped(text);
  const std::string letters = codeLettersOf(plain);
  const std::vector<Candidate> candidates = candidatesIn(letters);
  // The runs in a records file each follow a record's header, sound or not.
  const bool isRecords =
      holdsRecords(letters, candidates) && (candidates.empty() || !candidates.front().is(runKind));
  if (isRecords || after(levelsHeading, letters)) return std::unexpected(Fault::unrecognised);

  for (const Candidate& each : candidates) {
    if (each.is(kind) && each.opened) return std::string(each.opened->code);
  }
  const Fault likeliest = faultWithoutHeader(kind, mark, plain);
  const auto broken = std::ranges::find(candidates, kind.letter, &Candidate::kind);
  const bool isElsewhere = likeliest == Fault::unrecognised && broken != candidates.end();
  return std::unexpected(isElsewhere ? broken->opened.error() : likeliest);
}

template <class Value>
void sortInto(std::vector<Value>& values, std::vector<Fault>& faults,
              std::expected<Value, Fault> decoded) {
  decoded ? values.push_back(std::move(*decoded)) : faults.push_back(decoded.error());
}

}  // namespace

std::expected<std::string, Fault> findRunCode(std::string_view text) {
  return findCode(runKind, "run=", text);
}

std::expected<PlayerLevel, Fault> readSharedLevel(std::string_view text) {
  const auto code = findCode(levelKind, "#level=", text);
  return code ? decodeLevel(*code) : std::unexpected(code.error());
}

std::expected<Run, Fault> readSharedRun(std::string_view text) {
  const auto code = findRunCode(text);
  return code ? decodeRun(*code) : std::unexpected(code.error());
}

std::expected<RecordsFile, Fault> readRecordsFile(std::string_view text) {
  if (text.size() > maxTextBytes) return std::unexpected(Fault::tooLarge);
  const std::string plain = unwrapped(text);
  RecordsFile file;
  bool isAmongLevels = false;
  // Entries end in a semicolon, so line breaks carry no meaning and may be added anywhere.
  for (const std::string_view entry : split(plain, ";")) {
    const std::string letters = codeLettersOf(entry);
    const std::vector<Candidate> candidates = candidatesIn(letters);
    if (holdsRecords(letters, candidates)) file.hasRecordsPart = true;
    isAmongLevels = isAmongLevels || after(levelsHeading, letters);
    // An entry whose own header is damaged shows its run's. A signature's link says "run=" first.
    if (!candidates.empty() && candidates.front().is(runKind) && !after("run=", entry))
      file.faults.push_back(Fault::altered);
    for (const Candidate& each : candidates) {
      const auto& opened = each.opened;
      if (each.is(recordKind)) {
        sortInto(file.records, file.faults,
                 opened ? decodeRecord(opened->code) : std::unexpected(opened.error()));
      } else if (each.is(levelKind) && isAmongLevels && &each == candidates.data()) {
        sortInto(file.levels, file.levelFaults,
                 opened ? decodeLevel(opened->code) : std::unexpected(opened.error()));
      }
    }
  }
  if (!file.hasRecordsPart && !isAmongLevels) return std::unexpected(Fault::unrecognised);
  return file;
}

}  // namespace snake
