// A sketch in few letters, for the codes that carry one.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "content/drawing.h"
#include "formats/envelope.h"

namespace snake {

std::string encodeSketch(const Sketch& sketch);
// It may still lack its snake, but has no other flaw.
std::expected<Sketch, Fault> decodeSketch(std::string_view letters);

// No drawing is no letters.
std::string encodeDrawing(const Drawing& drawing);
std::expected<Drawing, Fault> decodeDrawing(std::string_view letters);

}  // namespace snake
