#pragma once

#include "core/Result.h"

#include <QStringList>

namespace deck::cli {

/// Expands host lists. "@FILE" stands for the list in that file, and "@-" for standard input.
Result<QStringList> hostsFrom(const QStringList& arguments);

} // namespace deck::cli
