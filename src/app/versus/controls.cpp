#include "app/versus/controls.h"

#include <algorithm>
#include <utility>

namespace snake {

void Controls::seat(const Contenders& snakes) {
  if (std::exchange(snakes_, snakes) != snakes) held_ = {};
}

std::size_t Controls::people() const {
  return static_cast<std::size_t>(std::ranges::count(snakes_, Contender::you));
}

Seat Controls::seatOfPerson(std::size_t person) const {
  Seat seat = 0;
  while (snakes_[seat] != Contender::you || person-- > 0) ++seat;
  return seat;
}

std::size_t Controls::holderOf(std::optional<Device> device) const {
  return static_cast<std::size_t>(std::ranges::find(held_, device) - held_.begin());
}

std::optional<Seat> Controls::seatOf(Device device, bool mayTakeOver) {
  if (people() == 1) return seatOfPerson(0);
  std::size_t person = std::to_underlying(device) % mostSeats;
  if (holderOf(device) < people()) {
    person = holderOf(device);
  } else if (device < Device::touch1) {
    const bool isUsualFree = person < people() && !held_[person];
    if (!isUsualFree && holderOf(std::nullopt) < people()) person = holderOf(std::nullopt);
    if (held_[person] && !mayTakeOver) return std::nullopt;
    if (person < people()) held_[person] = device;
  }
  return person < people() ? std::optional(seatOfPerson(person)) : std::nullopt;
}

std::optional<Device> Controls::deviceOf(Seat seat) const {
  if (people() == 1 || snakes_[seat] != Contender::you) return std::nullopt;
  const auto person =
      static_cast<std::size_t>(std::count(snakes_.data(), &snakes_[seat], Contender::you));
  // Keys go elsewhere only if their usual person has something else, so these are free.
  return held_[person].value_or(static_cast<Device>(person));
}

}  // namespace snake
