#pragma once

#include "backends/BackEnd.h"

namespace deck::pbs {

BackEnd backEnd();

} // namespace deck::pbs
