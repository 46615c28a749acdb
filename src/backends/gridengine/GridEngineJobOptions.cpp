#include "backends/gridengine/GridEngineJobOptions.h"

#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineFacts.h"
#include "backends/gridengine/GridEngineHosts.h"
#include "backends/gridengine/GridEngineJobs.h"
#include "backends/gridengine/GridEngineQueries.h"
#include "backends/gridengine/GridEngineWaiting.h"
#include "base/HostList.h"

namespace deck::gridengine {
namespace {

using ValuesByJob = QMap<QString, QString>;

Result<ValuesByJob> readField(FactSet& facts, const QString& key, const QString& pattern, const QStringList& numbers)
{
    ValuesByJob values;
    for (qsizetype first = 0; first < numbers.size(); first += jobsPerQuery) {
        const QString part = key + '/' + QString::number(first / jobsPerQuery);
        const Result<QString> text = facts.text(queries::fieldOfJobs(part, pattern, numbers.mid(first, jobsPerQuery)));
        if (!text && !text.failedWith(ErrorKind::NotRecorded))
            return fail(text.error());
        values.insert(attributesIn(text.value_or(QString())));
    }
    return values;
}

Result<QSet<QString>> readNumbersOfDeferredJobs(FactSet& facts)
{
    const Result<Element> qstat = readStatus(facts, "gridengine/deferred-jobs", {"-s", "ha", "-u", "*"});
    if (qstat.failedWith(ErrorKind::NotRecorded))
        return QSet<QString>();
    DECK_TRY(qstat);
    const QStringList listed = idsOfWholeJobs(parseJobs(*qstat, facts.now()));
    DECK_LET(beginTimes, readField(facts, "begin-times", "execution_time", listed));
    QSet<QString> numbers;
    for (const QString& number : listed) {
        // That list also has the jobs whose begin time has passed.
        if (const QDateTime begin = timeInDetails(beginTimes.value(number)); !begin.isValid() || begin > facts.now())
            numbers << number;
    }
    return numbers;
}

Result<limits::Restraints> readRestraints(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    DECK_LET(deferred, readNumbersOfDeferredJobs(facts));
    limits::Restraints restraints;
    QList<Job> arrays;
    for (const Job& job : std::as_const(jobs)) {
        if (deferred.contains(job.whole().text))
            restraints.notDue << job.id.text;
        else if (job.array && job.hasPriority())
            arrays << job;
    }
    if (arrays.isEmpty())
        return restraints;
    DECK_LET(ownLimits, readField(facts, "task-limits", taskLimitField, idsOfWholeJobs(arrays)));
    const int ofCluster = facts.get(fact::allSettings).value_or(QMap<QString, QString>())["max_aj_instances"].toInt();
    for (const auto& [number, text] : ownLimits.asKeyValueRange()) {
        const int own = text.toInt();
        restraints.mostTasksAtOnce[number] = own > 0 && (ofCluster == 0 || own < ofCluster) ? own : ofCluster;
    }
    return restraints;
}

/// By the id of each item that is not due: the option that keeps it waiting.
Result<QHash<QString, QString>> readRestrainingOptions(FactSet& facts)
{
    DECK_LET(all, facts.get(fact::jobs));
    DECK_LET(restraints, facts.get(jobRestraints));
    QHash<QString, QString> marks;
    for (const limits::Turn& turn : limits::turnsAmong(all, restraints)) {
        const Job& job = all.at(turn.position);
        if (restraints.notDue.contains(job.id.text))
            marks[job.id.text] = " -a";
        else if (turn.dueTasks == 0 && !job.held)
            marks[job.id.text] = " -tc " + QString::number(restraints.mostTasksAtOnce.value(job.whole().text));
    }
    return marks;
}

constexpr Fact<QHash<QString, QString>> restrainingOptions{{"restraining-options", Cost::Controller},
                                                           readRestrainingOptions};

Result<QStringList> readRequests(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(marks, facts.get(restrainingOptions));
    QStringList requests;
    for (const Job& job : jobs)
        requests << job.spec->requests + marks.value(job.id.text);
    return requests;
}

Result<QSet<QString>> readJobsNotReserving(FactSet& facts)
{
    constexpr qsizetype mostJobsAsked = 2000;
    DECK_LET(jobs, facts.get(fact::jobs));
    QList<Job> first;
    for (const limits::Turn& turn : limits::turnsAmong(jobs, {}).mid(0, mostJobsAsked))
        first << jobs.at(turn.position);
    DECK_LET(reserves, readField(facts, "reservation-requests", "reserve", idsOfWholeJobs(first)));
    const QStringList others = without(reserves.keys(), reserves.keys("y"));
    return QSet<QString>(others.begin(), others.end());
}

} // namespace

constexpr Fact<limits::Restraints> jobRestraints{{"job-restraints", Cost::Controller}, readRestraints};

void addJobOptionReaders(Readers& readers)
{
    readers.add(fact::requests, readRequests);
    readers.add(fact::jobsNotReserving, readJobsNotReserving);
}

} // namespace deck::gridengine
