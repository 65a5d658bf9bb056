// The Workshop's commands and questions. Places are in CSS pixels from the middle of the stage.
#pragma once

#include <emscripten/bind.h>

#include "platform/engine.h"

namespace snake {

// Before the model, which holds some of them.
void bindWorkshopReadouts();
void bindWorkshop(const emscripten::class_<Engine>& engine);

}  // namespace snake
