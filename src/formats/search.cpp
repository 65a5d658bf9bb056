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
  bool isRecord;
  std::expected<Opened, Fault> opened;
};

// Everything with a header, in order. The search does not look inside an intact code.
std::vector<Candidate> candidatesIn(std::string_view letters) {
  std::vector<Candidate> candidates;
  // Text that is nothing but headers would otherwise be summed once for each.
  std::size_t lettersLeftToSum = 4 * maxTextBytes;
  while (!letters.empty() && lettersLeftToSum > 0) {
    const bool isRecord = letters.front() == recordKind.letter;
    const CodeKind kind = isRecord ? recordKind : runKind;
    std::size_t length = 1;
    if (hasHeader(kind, letters)) {
      const auto opened = unsealed(kind, letters);
      candidates.push_back({isRecord, opened});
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
         std::ranges::any_of(candidates,
                             [](const Candidate& each) { return each.isRecord && each.opened; });
}

// With no sound header to go by, a code is taken to follow "run=" or to start the text.
Fault faultWithoutHeader(std::string_view plain) {
  const auto marked = after("run=", plain);
  const std::string_view rest = marked.value_or(plain);
  const std::string letters = codeLettersOf(rest.substr(0, rest.find_first_of("&?#")));
  if (marked && letters.size() < 2) return Fault::cutOff;
  const auto opened = unsealed(runKind, letters);
  return opened ? Fault::altered : opened.error();
}

}  // namespace

std::expected<std::string, Fault> findRunCode(std::string_view text) {
  if (text.size() > maxTextBytes) return std::unexpected(Fault::tooLarge);
  const std::string plain = unescaped(text);
  const std::string letters = codeLettersOf(plain);
  const std::vector<Candidate> candidates = candidatesIn(letters);
  // The runs in a records file each follow a record's header, sound or not.
  const bool isRecords =
      holdsRecords(letters, candidates) && (candidates.empty() || candidates.front().isRecord);
  if (isRecords) return std::unexpected(Fault::unrecognised);

  for (const auto& [isRecord, opened] : candidates) {
    if (!isRecord && opened) return std::string(opened->code);
  }
  const Fault likeliest = faultWithoutHeader(plain);
  const auto broken = std::ranges::find(candidates, false, &Candidate::isRecord);
  const bool isElsewhere = likeliest == Fault::unrecognised && broken != candidates.end();
  return std::unexpected(isElsewhere ? broken->opened.error() : likeliest);
}

std::expected<Run, Fault> readSharedRun(std::string_view text) {
  const auto code = findRunCode(text);
  return code ? decodeRun(*code) : std::unexpected(code.error());
}

std::expected<RecordsFile, Fault> readRecordsFile(std::string_view text) {
  if (text.size() > maxTextBytes) return std::unexpected(Fault::tooLarge);
  const std::string plain = unwrapped(text);
  RecordsFile file;
  bool isRecords = false;
  // Entries end in a semicolon, so line breaks carry no meaning and may be added anywhere.
  for (const std::string_view entry : split(plain, ";")) {
    const std::string letters = codeLettersOf(entry);
    const std::vector<Candidate> candidates = candidatesIn(letters);
    isRecords = isRecords || holdsRecords(letters, candidates);
    // An entry whose own header is damaged shows its run's. A signature's link says "run=" first.
    if (!candidates.empty() && !candidates.front().isRecord && !after("run=", entry))
      file.faults.push_back(Fault::altered);
    for (const auto& [isRecord, opened] : candidates) {
      if (!isRecord) continue;
      auto record = opened ? decodeRecord(opened->code) : std::unexpected(opened.error());
      if (record) {
        file.records.push_back(std::move(*record));
      } else {
        file.faults.push_back(record.error());
      }
    }
  }
  if (!isRecords) return std::unexpected(Fault::unrecognised);
  return file;
}

}  // namespace snake
