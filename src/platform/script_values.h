// Lets enums, lists and optional values cross to TypeScript as plain ones, with exact types.
#pragma once

#include <emscripten/bind.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/model.h"
#include "app/notice.h"
#include "formats/options.h"

namespace snake {

using emscripten::val;
using Names = std::span<const std::string_view>;

constexpr Names namesOf(Action /*tag*/) { return actionNames; }
constexpr Names namesOf(Conflict::Reason /*tag*/) { return conflictReasonNames; }
constexpr Names namesOf(Contender /*tag*/) { return contenderNames; }
constexpr Names namesOf(CueKind /*tag*/) { return cueNames; }
constexpr Names namesOf(Death::Cause /*tag*/) { return causeNames; }
constexpr Names namesOf(Device /*tag*/) { return deviceNames; }
constexpr Names namesOf(Direction /*tag*/) { return directionNames; }
constexpr Names namesOf(Eligibility /*tag*/) { return eligibilityNames; }
constexpr Names namesOf(End /*tag*/) { return endNames; }
constexpr Names namesOf(Fault /*tag*/) { return faultNames; }
constexpr Names namesOf(LevelError::Cause /*tag*/) { return levelErrorNames; }
constexpr Names namesOf(Medal /*tag*/) { return medalNames; }
constexpr Names namesOf(NoticeKind /*tag*/) { return noticeNames; }
constexpr Names namesOf(Pace /*tag*/) { return paceNames; }
constexpr Names namesOf(Phase /*tag*/) { return phaseNames; }
constexpr Names namesOf(QuestionKind /*tag*/) { return questionNames; }
constexpr Names namesOf(Refusal /*tag*/) { return refusalNames; }
constexpr Names namesOf(Suggestion /*tag*/) { return suggestionNames; }
constexpr Names namesOf(Symmetry /*tag*/) { return symmetryNames; }
constexpr Names namesOf(Theme /*tag*/) { return themeNames; }
constexpr Names namesOf(Unit /*tag*/) { return unitNames; }
constexpr Names namesOf(Verdict /*tag*/) { return verdictNames; }

// A script's value, which the TypeScript that the build writes gives the type of a Value.
template <class Value>
struct Script : val {
  explicit Script(const val& value) : val(value) {}
};

// Set as each struct is bound.
template <class Struct>
inline const char* structName = nullptr;

std::string unionOf(Names names);
// As "'preset' | 'size' | …".
std::string optionNameType();
val choicesOf(const Preferences& preferences);

template <class Value>
concept List = requires(Value list) { list.emplace_back(); };
template <class Value>
concept Optional = requires(Value value) { value.has_value(); };
template <class Value>
concept Text = std::is_convertible_v<Value, std::string_view>;
template <class Value>
concept Choice = std::is_same_v<Value, Settings> || std::is_same_v<Value, Preferences>;

template <class Value>
std::string typeOf() {
  if constexpr (std::is_enum_v<Value>) {
    return unionOf(namesOf(Value{}));
  } else if constexpr (List<Value>) {
    return typeOf<typename Value::value_type>() + "[]";
  } else if constexpr (Optional<Value>) {
    return '(' + typeOf<typename Value::value_type>() + " | undefined)";
  } else if constexpr (Choice<Value>) {
    return "Record<" + optionNameType() + ", string>";
  } else if constexpr (std::is_same_v<Value, const Option*>) {
    return optionNameType();
  } else if constexpr (std::is_same_v<Value, Point>) {
    return "[number, number]";
  } else if constexpr (Text<Value>) {
    return "string";
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return std::is_same_v<Value, bool> ? "boolean" : "number";
  } else {
    return structName<Value>;
  }
}

template <class Value>
val plainly(const Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    return val(nameOf(value, namesOf(value)));
  } else if constexpr (List<Value>) {
    val list = val::array();
    for (const auto& item : value) list.call<void>("push", plainly(item));
    return list;
  } else if constexpr (Optional<Value>) {
    return value ? plainly(*value) : val::undefined();
  } else if constexpr (Choice<Value>) {
    return choicesOf({value});
  } else if constexpr (std::is_same_v<Value, const Option*>) {
    return plainly(value->name);
  } else if constexpr (std::is_same_v<Value, Point>) {
    return plainly(std::vector{value.x, value.y});
  } else if constexpr (Text<Value>) {
    return val(std::string(value));
  } else {
    return val(value);
  }
}

template <class Value>
Script<Value> toScript(const Value& value) {
  return Script<Value>(plainly(value));
}

// TypeScript has checked the name.
template <class Enum>
Enum fromScript(const Script<Enum>& name) {
  const Names names = namesOf(Enum{});
  return static_cast<Enum>(std::ranges::find(names, name.template as<std::string>()) -
                           names.begin());
}

template <class Value>
void bindType() {
  static bool isBound = false;
  if (!std::exchange(isBound, true))
    emscripten::register_type<Script<Value>>(typeOf<Value>().c_str());
}

// A struct that only goes out to the page. Any struct that it holds must be bound first.
template <class Struct>
class Readout {
 public:
  explicit Readout(const char* name) : object_(name) { structName<Struct> = name; }

  // From a member, or from a function of the struct.
  template <auto source>
  Readout& field(const char* name) {
    using Value = std::remove_cvref_t<std::invoke_result_t<decltype(source), const Struct&>>;
    bindType<Value>();
    object_.field(
        name, +[](const Struct& owner) { return toScript<Value>(std::invoke(source, owner)); },
        &ignore<Value>);
    return *this;
  }

 private:
  template <class Value>
  static void ignore(Struct& /*owner*/, const Script<Value>& /*value*/) {}

  emscripten::value_object<Struct> object_;
};

}  // namespace snake
