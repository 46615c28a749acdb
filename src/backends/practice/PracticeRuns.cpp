#include "backends/practice/PracticeRuns.h"

#include "facts/Facts.h"

namespace deck::practice {
namespace {

Result<QList<EndedRun>> readRunsOfJob(FactSet& facts, const JobId& id)
{
    DECK_LET(accounting, facts.get(fact::finishedJobs, QDateTime::fromSecsSinceEpoch(0)));
    const QList<FinishedJob> jobs = accounting.value_or(Accounting()).jobs;
    const auto job = std::ranges::find(jobs, id, &FinishedJob::id);
    if (job == jobs.end())
        return QList<EndedRun>();
    EndedRun run = plainRunOf(*job);
    run.memory = {.amount = {job->memory.value_or(Mebibytes{qint64{2048} * job->cores}).count / job->nodeCount}};
    run.peakMemory = Mebibytes{run.memory->amount.count * 3 / 5};
    return QList<EndedRun>{run};
}

Result<QList<OutputEnd>> readOutputEnds(FactSet&, const EndedRun& run)
{
    const FinishedJob& job = run.job;
    const QString last =
        job.state == JobState::Failed ? "cannot write frame-0413.exr: Disk quota exceeded" : "all steps done";
    const QString text = QString("%1: step 411 done\n%1: step 412 done\n%1: %2").arg(job.name, last);
    return QList<OutputEnd>{{.path = QString("/home/%1/%2.out").arg(job.user, job.id.text),
                             .onHeadNode = OutputState::Text,
                             .text = text,
                             .messages = knownMessagesIn(text)}};
}

} // namespace

void addRunReaders(Readers& readers)
{
    readers.add(fact::runsOfJob, readRunsOfJob);
    readers.add(fact::outputEnds, readOutputEnds);
}

} // namespace deck::practice
