#pragma once

#include "core/Clock.h"

namespace deck::cli {

bool inputIsTerminal();

/// A line of standard input. Nothing at its end, or when stopped.
std::optional<QString> readLine(const Stop& stop);

void setEcho(bool on);

/// Lets a QApplication start where there is none.
void prepareForNoDisplay();

} // namespace deck::cli
