// What the board is being used for. The app hands each command to the mode that is on top.
#pragma once

#include "app/action.h"
#include "app/activity.h"
#include "app/model.h"

namespace snake {

class Mode {
 public:
  virtual ~Mode() = default;

  virtual const Activity& activity() const = 0;
  virtual Frame frame() const = 0;
  virtual void describe(Model& model) const = 0;

  virtual bool allows(Action action) const = 0;
  // The action must be allowed.
  virtual void perform(Action action) = 0;
  virtual void steer(Direction direction, Device device) = 0;
  virtual void setPace(Pace pace) = 0;

  virtual void addTime(double elapsedMs) = 0;
  virtual bool stepIfDue() = 0;
  virtual void dropDueSteps() = 0;
};

}  // namespace snake
