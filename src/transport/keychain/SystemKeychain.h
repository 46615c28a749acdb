#pragma once

#include "transport/Secrets.h"

namespace deck {

/// The desktop's secret service, or Windows' credential store. It never falls back on a file.
std::shared_ptr<Keychain> systemKeychain();

} // namespace deck
