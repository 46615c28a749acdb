#pragma once

#include "model/Setting.h"
#include "site/Command.h"

namespace deck::pbs {

/// The attribute of kinds::jobField that holds a job's chunks, and with them its memory.
inline constexpr auto selectField = "select";

Result<Command> changeCommand(const QList<Change>& alike, bool usesSudo);

} // namespace deck::pbs
