#pragma once

#include "cli/Choice.h"
#include "cli/Context.h"

namespace deck::cli {

void addScheduleVerbs(Syntax& report);
void addMailVerb(Syntax& report);

} // namespace deck::cli
