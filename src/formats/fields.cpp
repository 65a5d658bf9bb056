#include "formats/fields.h"

#include <algorithm>

#include "replay/bits.h"

namespace snake {
namespace {

constexpr char endOfFields = '0';
constexpr int bitsPerByte = 8;

std::string lettersOf(std::int64_t count) {
  BitWriter bits;
  bits.writeCount(count);
  return bits.letters();
}

}  // namespace

void FieldWriter::addLetters(char tag, std::string_view letters) {
  if (!letters.empty())
    letters_.append(1, tag).append(lettersOf(std::ssize(letters))).append(letters);
}

void FieldWriter::addCount(char tag, std::int64_t count) {
  if (count != 0) addLetters(tag, lettersOf(count));
}

void FieldWriter::addText(char tag, std::string_view text) {
  BitWriter bits;
  for (const char byte : text) bits.write(static_cast<std::uint8_t>(byte), bitsPerByte);
  addLetters(tag, bits.letters());
}

std::string FieldWriter::followedBy(std::string_view body) const {
  return (letters_ + endOfFields).append(body);
}

std::expected<Fields, Fault> Fields::read(CodeKind kind, std::string_view code,
                                          std::string_view knownTags) {
  constexpr std::size_t mostFields = 64;
  const auto opened = unsealed(kind, code);
  if (!opened) return std::unexpected(opened.error());
  Fields fields;
  fields.version_ = opened->version;
  std::string_view rest = opened->contents;
  while (fields.version_ > 1 && !rest.starts_with(endOfFields)) {
    if (rest.empty() || fields.fields_.size() == mostFields) return std::unexpected(Fault::illegal);
    const char tag = rest.front();
    if (tag >= 'A' && tag <= 'Z' && !knownTags.contains(tag)) return std::unexpected(Fault::newer);
    BitReader bits(rest.substr(1));
    const auto length = static_cast<std::size_t>(bits.readSmallCount());
    if (bits.failed() || length > bits.rest().size()) return std::unexpected(Fault::illegal);
    fields.fields_.emplace_back(tag, bits.rest().substr(0, length));
    rest = bits.rest().substr(length);
  }
  fields.body_ = rest.substr(fields.version_ > 1 ? 1 : 0);
  return fields;
}

std::string_view Fields::letters(char tag) const {
  const auto found =
      std::ranges::find_if(fields_, [&](const auto& field) { return field.first == tag; });
  return found != fields_.end() ? found->second : "";
}

std::string Fields::text(char tag) const {
  BitReader bits(letters(tag));
  std::string bytes(letters(tag).size() * bitsPerLetter / bitsPerByte, ' ');
  for (char& byte : bytes) byte = static_cast<char>(bits.read(bitsPerByte));
  return bytes;
}

std::int64_t Fields::count(char tag) const { return BitReader(letters(tag)).readCount(); }
int Fields::smallCount(char tag) const { return BitReader(letters(tag)).readSmallCount(); }

}  // namespace snake
