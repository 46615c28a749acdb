#pragma once

#include "schedulers/XmlElement.h"
#include "schedulers/pbsfamily/Text.h"

namespace deck::moab {

/// The elements of one name in the output of a Moab or Torque command, which may hold several documents. Each is
/// repaired and read by itself, so that one bad job name costs no other job. Jobs' environments are dropped unread.
Result<QList<Element>> recordsOf(QString text, const QString& name);

using pbsfamily::epochTime;
using pbsfamily::shortJobId;
using pbsfamily::timeSpan;

} // namespace deck::moab
