#pragma once

#include "changes/Plan.h"

namespace deck {

/// Adds the steps that give a group this size, with `leaving` as the members that go. Each is drained, seen to be
/// empty, and then ended by its id. No step leaves the cloud a reason to pick one.
Result<> addResize(const Cluster& cluster, const ScalingGroup& group, const GroupSize& wanted,
                   const QList<Member>& leaving, Plan& plan);

/// The same for the reversals of an operation on one group, which began at that time.
Result<> addSizeReversal(const Cluster& cluster, const QList<Change>& reversals, const QDateTime& began, Plan& plan,
                         const Stop& stop);

} // namespace deck
