#pragma once

namespace deck::cli {

/// Returns the exit status.
int runProgram(int argc, char** argv);

} // namespace deck::cli
