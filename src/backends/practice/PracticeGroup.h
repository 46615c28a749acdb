#pragma once

#include "backends/practice/PracticeState.h"
#include "model/Snapshot.h"

/// The practice cluster's scaling group: two idle nodes that wait for the end of their billing hour, and a busy one.
namespace deck::practice {

inline constexpr auto groupName = "demo-ComputeGroup-7QX2";
inline constexpr auto groupQueueName = "elastic";
inline constexpr int groupCores = 8;

GroupState freshGroup();
QString groupNodeName(int number);

QList<Node> groupNodes(const GroupState& group);
QList<Job> groupJobs(const GroupState& group);
Queue groupQueue(const GroupState& group);
/// As a cloud would describe it, with no member matched to a node yet.
ScalingGroup describeGroup(const GroupState& group);
/// The last few checks of an Alces Flight autoscaler.
QString autoscalerLog(const GroupState& group);

/// Like a real cloud, it ends instances if it is left with too many, busy or not.
void resizeGroup(GroupState& group, const QString& attribute, int value);
void terminateInstance(GroupState& group, const QString& id);

} // namespace deck::practice
