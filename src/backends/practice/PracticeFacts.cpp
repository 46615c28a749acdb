#include "backends/practice/PracticeFacts.h"

#include "backends/practice/PracticeCloud.h"
#include "backends/practice/PracticeDeferral.h"
#include "backends/practice/PracticeEdits.h"
#include "backends/practice/PracticeGroup.h"
#include "backends/practice/PracticeHealth.h"

#include "backends/practice/PracticePast.h"
#include "backends/practice/PracticePriority.h"
#include "backends/practice/PracticeRuns.h"
#include "backends/practice/PracticeUsage.h"
#include "backends/practice/PracticeWorld.h"
#include "schedulers/thresholds/ThresholdTuning.h"

#include <QJsonDocument>

namespace deck::practice {
namespace {

Result<State> readSimulation(FactSet& facts)
{
    DECK_LET(json, facts.bytes({"practice/state", {{"practice", "state"}}, Disclosure()}));
    return stateFrom(QJsonDocument::fromJson(json).object());
}

/// The reader of a fact that is a function of the state.
template <typename Function>
auto ofState(Function valueOf)
{
    return [valueOf](FactSet& facts) -> Result<std::invoke_result_t<Function, const State&>> {
        DECK_LET(state, facts.get(simulation));
        return valueOf(state);
    };
}

std::shared_ptr<const Tuning> tuningOf(const State& state)
{
    return std::make_shared<const thresholds::ThresholdTuning>(cloudSite(state.cloud));
}

Result<SchedulerInfo> readInfo(FactSet&)
{
    return SchedulerInfo{
        Tr::tr("Simulated scheduler"),
        schedulerVersion,
        {{"SchedulingMode", "Balanced"}, {"PreemptionType", "Graceful"}, {"RebalancingInterval", "10 s"}}};
}

Result<QList<Snapshot>> readPastPolls(FactSet& facts, const QDateTime& time)
{
    DECK_LET(present, facts.get(fact::nodes));
    return pastPolls(present, time);
}

Result<std::optional<RemoteFile>> readLog(FactSet& facts, const LogSource& log)
{
    DECK_LET(state, facts.get(simulation));
    if (log.path == deferralLogPath)
        return RemoteFile{deferralLog().toUtf8(), facts.now().toLocalTime()};
    if (!log.path.endsWith("/autoscaler.log"))
        return std::nullopt;
    return RemoteFile{autoscalerLog(state.group).toUtf8(), facts.now().toLocalTime()};
}

Result<QList<Process>> readProcesses(FactSet& facts, const Node& node)
{
    DECK_LET(state, facts.get(simulation));
    return processesOf(state, node.name);
}

Result<QList<PathState>> readPaths(FactSet&, const QList<PathNeed>& needs)
{
    // In the story, the folders have been put right since the jobs failed.
    return QList<PathState>(needs.size(), PathState::Usable);
}

Result<QString> readNodeText(FactSet&, const Node& node)
{
    return QString("node=%1 state=%2 cores=%3").arg(node.name, node.schedulerState).arg(node.cores);
}

Result<QString> readJobText(FactSet&, const Job& job)
{
    return QString("job=%1 state=%2 user=%3").arg(job.id.text, job.schedulerState, job.user);
}

Result<JobOutput> readJobOutput(FactSet&, const Job& job)
{
    QStringList lines;
    for (qint64 step = std::max<qint64>(job.runTime / 1min - 20, 0); step < job.runTime / 1min; ++step)
        lines << QString("%1: step %2 done").arg(job.name).arg(step + 1);
    return JobOutput{Tr::tr("Simulated output"), lines.join('\n')};
}

Result<std::optional<ProbeJobStatus>> readProbeJob(FactSet& facts, const ProbeJob& job)
{
    DECK_LET(state, facts.get(simulation));
    if (!state.probeJobs.contains(job.name))
        return std::nullopt;
    return statusOf(state, state.probeJobs[job.name]);
}

} // namespace

constexpr Fact<State> simulation{{"simulation", Cost::Controller}, readSimulation};

Readers practiceReaders()
{
    Readers readers;
    readers.add(fact::info, readInfo);
    readers.add(fact::log, readLog);
    readers.add(fact::paths, readPaths);
    readers.add(fact::pathsOnNode,
                [](FactSet& facts, const PathsOnNode& paths) { return readPaths(facts, paths.needs); });
    addRunReaders(readers);
    readers.add(fact::nodes, ofState(nodesOf));
    readers.add(fact::jobs, ofState(jobsOf));
    readers.add(fact::queues, ofState(queuesOf));
    readers.add(fact::reservations, ofState(reservationsOf));
    readers.add(fact::pollsBefore, readPastPolls);
    addUsageReaders(readers);
    readers.add(fact::tuning, ofState(tuningOf));
    readers.add(fact::faults, ofState(faultsOf));
    readers.add(fact::priorities, ofState(prioritiesOf));
    readers.add(fact::deferralFacts, [](FactSet&) { return std::optional(oakFacts()); });
    readers.add(fact::preemptingQueues, readsAsEmpty<QStringList>);
    readers.add(fact::jobText, readJobText);
    readers.add(fact::jobOutput, readJobOutput);
    readers.add(fact::nodeText, readNodeText);
    readers.add(fact::processes, readProcesses);
    readers.add(fact::probeJobStatus, readProbeJob);
    readers.add(fact::healthSamples, sampleSimulatedNodes);
    return readers;
}

} // namespace deck::practice
