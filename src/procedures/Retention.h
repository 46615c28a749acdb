#pragma once

#include "history/History.h"

namespace deck {

/// What keeping the past for only this long would delete now, in words. Empty if nothing.
Result<QString> lossOfRetention(const History& history, std::chrono::days retention);

/// Saves it, and deletes what is older.
Result<> setRetention(History& history, std::chrono::days retention);

/// Deletes what is older than the retention. So that a wrong clock deletes nothing, the head node's clock and the
/// history must also show that it is so old.
Result<> forgetExpired(History& history, const QDateTime& clusterTime, const QDateTime& now);

} // namespace deck
