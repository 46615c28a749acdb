#pragma once

namespace deck::gui {

/// Returns the exit status.
int runProgram(int argc, char** argv);

} // namespace deck::gui
