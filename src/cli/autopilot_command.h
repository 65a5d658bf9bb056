// `snake autopilot`: lets the autopilot play seeded games, and prints how it did.
#pragma once

namespace snake {

// Returns 0, or 1 if a guaranteed game was lost, or 2 for bad usage. argv[0] is "autopilot".
int runAutopilotCommand(int argc, char** argv);

}  // namespace snake
