// Lets lists and enums cross to TypeScript as plain arrays and strings, with exact types.
#pragma once

#include <emscripten/bind.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/action.h"
#include "app/activity.h"
#include "app/choices.h"
#include "app/news.h"

namespace snake {

constexpr std::span<const std::string_view> namesOf(Action /*tag*/) { return actionNames; }
constexpr std::span<const std::string_view> namesOf(CueKind /*tag*/) { return cueNames; }
constexpr std::span<const std::string_view> namesOf(Direction /*tag*/) { return directionNames; }
constexpr std::span<const std::string_view> namesOf(End /*tag*/) { return endNames; }
constexpr std::span<const std::string_view> namesOf(NoticeKind /*tag*/) { return noticeNames; }
constexpr std::span<const std::string_view> namesOf(Phase /*tag*/) { return phaseNames; }
constexpr std::span<const std::string_view> namesOf(Question /*tag*/) { return questionNames; }
constexpr std::span<const std::string_view> namesOf(Theme /*tag*/) { return themeNames; }

template <class Enum>
concept NamedEnum = std::is_enum_v<Enum> && requires(Enum value) { namesOf(value); };

template <NamedEnum Enum>
void bindNames() {
  const std::string type =
      "('" + joined({namesOf(Enum{}).begin(), namesOf(Enum{}).end()}, "' | '") + "')";
  emscripten::register_type<Enum>(type.c_str());
}

}  // namespace snake

namespace emscripten::internal {

template <snake::NamedEnum Enum>
struct BindingType<Enum> {
  using WireType = EM_VAL;

  static WireType toWireType(Enum value, rvp::default_tag /*policy*/) {
    return val(snake::nameOf(value, namesOf(value))).release_ownership();
  }

  // TypeScript has checked the name.
  static Enum fromWireType(WireType wire) {
    Enum value{};
    std::ignore =
        snake::assignChoice(value, namesOf(value), val::take_ownership(wire).as<std::string>());
    return value;
  }
};

template <class Item>
struct BindingType<std::vector<Item>> {
  using WireType = EM_VAL;

  static WireType toWireType(const std::vector<Item>& items, rvp::default_tag /*policy*/) {
    return val::array(items.begin(), items.end()).release_ownership();
  }

  static std::vector<Item> fromWireType(WireType wire) {
    return vecFromJSArray<Item>(val::take_ownership(wire));
  }
};

}  // namespace emscripten::internal
