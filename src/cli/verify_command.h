// `snake verify`: plays a shared run through, and prints how it ends.
#pragma once

namespace snake {

int runVerifyCommand(int argc, char** argv);

}  // namespace snake
