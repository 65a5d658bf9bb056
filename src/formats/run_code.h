// A run as the letters that links, records and saves carry.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "formats/envelope.h"
#include "formats/signature.h"
#include "replay/run.h"

namespace snake {

// In the lowest version that holds it, so that one run has one code and older pages can open it.
std::string encodeRun(const Run& run, const Signature& signature = {});

// For the record of a run that is unfinished.
std::string codeAsGivenUp(Run run);

// Checks the form only: whether the turns make a legal game is for Replay to find out.
std::expected<Run, Fault> decodeRun(std::string_view code);
Signature signatureOf(std::string_view code);

}  // namespace snake
