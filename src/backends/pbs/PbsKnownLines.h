#pragma once

#include "diagnosis/hosts/HostLayout.h"

namespace deck::pbs {

QList<hosts::KnownLine> knownLinesOfPbs();

/// For HostLayout::notableLines and HostLayout::plainLines.
inline constexpr auto notableLinesOfPbs =
    "fail|error|cannot|denied|no password entry|not secure|initialization type|parse_config|caught signal";
inline constexpr auto plainLinesOfPbs = ";(?:Log (?:opened|closed)|Is down|job not started, \\w+ -\\d+)$";

} // namespace deck::pbs
