#include "formats/signature.h"

#include <utility>

#include "formats/text.h"
#include "replay/bits.h"

namespace snake {
namespace {

constexpr char nameTag = 'n';
constexpr char hueTag = 'h';
constexpr char patternTag = 'p';
constexpr char fruitTag = 'f';
constexpr int bitsPerByte = 8;

template <class Choice>
Choice choiceIn(const Fields& fields, char tag, std::span<const std::string_view> names) {
  const int number = fields.smallCount(tag);
  return static_cast<Choice>(std::cmp_less(number, names.size()) ? number : 0);
}

}  // namespace

std::string cleanName(std::string_view text) {
  constexpr std::string_view blanks{" \t\r\n\v\f\0", 7};
  constexpr std::size_t mostBytes = std::size_t{4} * longestName;
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  const auto words = split(text, blanks);
  std::string name = joined({words.begin(), words.end()}, " ");
  name.resize(firstCharacters(std::string_view(name).substr(0, mostBytes), longestName).size());
  if (name.ends_with(' ')) name.pop_back();
  return name;
}

void addSignature(FieldWriter& fields, const Signature& signature) {
  BitWriter bits;
  for (const char byte : signature.name) bits.write(static_cast<std::uint8_t>(byte), bitsPerByte);
  fields.addLetters(nameTag, bits.letters());
  fields.addCount(hueTag, std::to_underlying(signature.look.hue));
  fields.addCount(patternTag, std::to_underlying(signature.look.pattern));
  fields.addCount(fruitTag, std::to_underlying(signature.look.fruit));
}

Signature signatureIn(const Fields& fields) {
  const std::string_view letters = fields.letters(nameTag);
  BitReader bits(letters);
  std::string name(letters.size() * bitsPerLetter / bitsPerByte, ' ');
  for (char& byte : name) byte = static_cast<char>(bits.read(bitsPerByte));
  return {
      cleanName(name),
      {choiceIn<Hue>(fields, hueTag, hueNames), choiceIn<Pattern>(fields, patternTag, patternNames),
       choiceIn<Fruit>(fields, fruitTag, fruitNames)}};
}

}  // namespace snake
