// Which person each device belongs to. A device takes a snake when it is first used, so any mix of
// keys and gamepads works without being set up.
#pragma once

#include <array>
#include <optional>

#include "app/versus/device.h"
#include "content/settings.h"

namespace snake {

class Controls {
 public:
  // Devices keep their snakes for as long as the players stay the same.
  void seat(const Contenders& snakes);

  // Once everyone has a device, another one can take over only if that is allowed.
  std::optional<Seat> seatOf(Device device, bool mayTakeOver);
  // The one in use, or else keys that are free. A lone person has none, and may use any.
  std::optional<Device> deviceOf(Seat seat) const;

 private:
  // People are counted from 0, in the order of their seats.
  std::size_t people() const;
  Seat seatOfPerson(std::size_t person) const;
  std::size_t holderOf(std::optional<Device> device) const;

  Contenders snakes_{};
  std::array<std::optional<Device>, mostSeats> held_{};  // by person
};

}  // namespace snake
