#include "formats/signature.h"

#include <utility>

#include "formats/text.h"

namespace snake {
namespace {

constexpr char nameTag = 'n';
constexpr char hueTag = 'h';
constexpr char patternTag = 'p';
constexpr char fruitTag = 'f';

template <class Choice>
Choice choiceIn(const Fields& fields, char tag, std::span<const std::string_view> names) {
  const int number = fields.smallCount(tag);
  return static_cast<Choice>(std::cmp_less(number, names.size()) ? number : 0);
}

}  // namespace

std::string cleanName(std::string_view text, int mostCharacters) {
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  std::string name;
  for (const char byte : text) {
    const bool isBlank = static_cast<unsigned char>(byte) <= ' ';
    if (!isBlank || (!name.empty() && name.back() != ' ')) name += isBlank ? ' ' : byte;
    if (std::ssize(name) == std::ptrdiff_t{4} * mostCharacters) break;
  }
  name.resize(firstCharacters(name, mostCharacters).size());
  if (name.ends_with(' ')) name.pop_back();
  return name;
}

void addSignature(FieldWriter& fields, const Signature& signature) {
  fields.addText(nameTag, signature.name);
  fields.addCount(hueTag, std::to_underlying(signature.look.hue));
  fields.addCount(patternTag, std::to_underlying(signature.look.pattern));
  fields.addCount(fruitTag, std::to_underlying(signature.look.fruit));
}

Signature signatureIn(const Fields& fields) {
  return {
      cleanName(fields.text(nameTag)),
      {choiceIn<Hue>(fields, hueTag, hueNames), choiceIn<Pattern>(fields, patternTag, patternNames),
       choiceIn<Fruit>(fields, fruitTag, fruitNames)}};
}

}  // namespace snake
