// Format version 1, which is released and must never change. Version 2 puts fields in front of the
// same bodies.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "formats/envelope.h"
#include "replay/record.h"

namespace snake::version1 {

// Whether a page that knows only version 1 would play the run rightly.
bool holds(const Run& run);

std::string runBody(const Run& run);
// It checks the form, and leaves the values of the settings and speeds to the caller.
std::expected<Run, Fault> readRunBody(std::string_view letters);

std::string recordBody(const Record& record);
// The deal is left for the caller to take from the run's code.
std::expected<Record, Fault> readRecordBody(std::string_view letters);

}  // namespace snake::version1
