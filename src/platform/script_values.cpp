#include "platform/script_values.h"

namespace snake {

std::string unionOf(Names names) {
  return "('" + joined({names.begin(), names.end()}, "' | '") + "')";
}

std::string optionNameType() {
  std::vector<std::string_view> names;
  for (const Option& option : options()) names.push_back(option.name);
  return unionOf(names);
}

val choicesOf(const Preferences& preferences) {
  val choices = val::object();
  for (const Option& option : options())
    choices.set(std::string(option.name), option.text(preferences));
  return choices;
}

}  // namespace snake
