// `snake solve`: finds the fewest moves that finish each level.
#include <memory>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/level_file.h"
#include "cli/output.h"
#include "content/journey.h"
#include "rules/level_rules.h"
#include "solver/solver.h"

namespace snake {
namespace {

struct Request {
  std::string file;
  bool isJourney = false;
  SolverOptions options;
};

void printSolution(const NamedLevel& named, const SolverOptions& options) {
  const Level& level = named.level;
  // A maze has no snake to finish it.
  const Solution solution = level.snakes.empty() ? Solution{Solution::Verdict::impossible}
                                                 : solve({level, rulesFor(level), 0}, options);
  const Json line{{"name", named.name},
                  {"solved", solution.isSolved()},
                  {"moves", spelt(solution.moves)},
                  {"least", solution.verdict == Solution::Verdict::least},
                  {"impossible", solution.verdict == Solution::Verdict::impossible}};
  // A name may be in any encoding.
  print(line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

void solveAll(const Request& request) {
  if (request.isJourney) {
    for (const JourneyLevel& each : journeyLevels()) printSolution(each, request.options);
    return;
  }
  if (request.file.empty()) throw CLI::RequiredError("FILE or --journey");
  for (const NamedLevel& each : readLevelFile(request.file)) printSolution(each, request.options);
}

}  // namespace

void addSolveCommand(CLI::App& tool) {
  const auto request = std::make_shared<Request>();
  CLI::App& command = *tool.add_subcommand(
      "solve", "Find the fewest moves that finish each level, and print them as JSON");
  CLI::Option* file =
      command.add_option("FILE", request->file, "Level text, or - for standard input");
  command.add_flag("--journey", request->isJourney, "Solve the Journey's levels")->excludes(file);
  command.add_flag("--golden", request->options.wantsGolden, "Take the golden food too");
  command.footer("Exits with 1 for a bad or unreadable file, and with 2 for bad usage.");
  command.callback([request] { solveAll(*request); });
}

}  // namespace snake
