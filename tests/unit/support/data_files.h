// The files that pin what has been released, for the unit tests and the fuzzers' seeds.
#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace snake::test {

// Without its comments. The path is from tests/unit.
inline std::vector<std::string> linesOf(const std::string& path) {
  std::ifstream file(UNIT_TEST_FOLDER "/" + path);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with('#')) lines.push_back(line);
  }
  return lines;
}

// From a line of recorded runs.
inline std::string codeIn(const std::string& line) { return line.substr(0, line.find(' ')); }

struct Release {
  std::string fingerprint;
  std::string parMoves;
  std::string goldenMoves;
};

// One for each level of the Journey, in order.
inline std::vector<Release> journeyReleases() {
  std::vector<Release> releases;
  for (const std::string& line : linesOf("content/journey_releases.txt")) {
    auto& [fingerprint, parMoves, goldenMoves] = releases.emplace_back();
    int number = 0;
    std::istringstream(line) >> number >> fingerprint >> parMoves >> goldenMoves;
  }
  return releases;
}

}  // namespace snake::test
