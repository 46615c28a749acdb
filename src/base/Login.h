#pragma once

#include <QString>

namespace deck {

/// The account that runs this program, as the system names it. Empty if it has no name.
QString systemAccountName();

} // namespace deck
