#include "model/Sample.h"

namespace deck {

namespace {

int tasksIn(const Job& job, JobState state)
{
    if (!job.tasksByState.isEmpty())
        return job.tasksByState.value(state);
    return job.state == state ? job.taskCount() : 0;
}

} // namespace

Sample sampleOf(const Snapshot& snapshot)
{
    Sample sample{snapshot.time};
    for (const Node& node : snapshot.nodes) {
        ++sample.nodes[node.state];
        if (node.isOfflineByDesign)
            continue;
        sample.cores += node.cores;
        sample.coresInService += node.inService() && !node.hasGoneSilent() ? node.cores : node.coresInUse;
        sample.coresInUse += node.coresInUse;
        sample.nodesOutOfService += isOutOfService(node) ? 1 : 0;
        sample.gpus += node.gpus;
        sample.gpusInUse += node.gpusInUse;
        sample.memory.count += node.memory.count;
        sample.memoryInUse.count += node.memoryInUse.count;
    }
    for (const Job& job : snapshot.jobs) {
        sample.running += tasksIn(job, JobState::Running);
        sample.waiting += tasksIn(job, JobState::Pending);
    }
    return sample;
}

bool isOutage(NodeState state)
{
    return state > NodeState::Busy && state != NodeState::Alarm && state != NodeState::PoweredDown;
}

bool isOutOfService(const Node& node)
{
    return isOutage(node.state) && !node.isOfflineByDesign;
}

} // namespace deck
