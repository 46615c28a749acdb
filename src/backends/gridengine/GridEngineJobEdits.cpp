#include "backends/gridengine/GridEngineJobEdits.h"

#include "backends/gridengine/GridEngineCommands.h"
#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineFacts.h"
#include "backends/gridengine/GridEngineJobs.h"
#include "base/HostList.h"
#include "facts/Facts.h"

namespace deck::gridengine {
namespace {

constexpr auto requestsAttribute = "requests";
// qalter cannot empty a list of queues.
constexpr auto anyQueue = "*";

void setRequest(QList<Edit>& requests, const QString& name, const QString& value)
{
    if (const auto found = std::ranges::find(requests, name, &Edit::name); found != requests.end())
        found->value = value;
    else
        requests.append({name, value});
}

/// Those that the job asks for already, or else the one that the site hands out.
QStringList memoryComplexesOf(const QList<Edit>& requests, const QList<thresholds::Resource>& complexes)
{
    QStringList asked;
    for (const Edit& request : requests)
        asked << request.name;
    QStringList consumable;
    for (const thresholds::Resource& complex : complexes) {
        if (complex.consumption != thresholds::Resource::Consumption::None)
            consumable << complex.name;
    }
    const QStringList own = intersection(memoryComplexes, asked);
    return own.isEmpty() ? QStringList{intersection(memoryComplexes, consumable).value(0, memoryComplexes.first())}
                         : own;
}

Result<QString> editedRequests(const QString& list, const Job& job, const JobEdit& edit, FactSet& facts)
{
    QList<Edit> requests = thresholds::splitThresholds(list);
    if (edit.addsTime && !job.timeLimit)
        return fail(ErrorKind::BadInput, Tr::tr("Job %1 has no time limit to add to.").arg(job.whole().text));
    if (edit.time)
        setRequest(requests, "h_rt", QString::number((*edit.time + (edit.addsTime ? *job.timeLimit : 0s)).count()));
    if (edit.memory) {
        DECK_LET(complexes, facts.get(complexList));
        for (const QString& name : memoryComplexesOf(requests, complexes))
            setRequest(requests, name, edit.valueOf(JobField::Memory));
    }
    return thresholds::joinThresholds(requests);
}

} // namespace

Result<> observeJobFields(Observations& observations, const QStringList& numbers, FactSet& facts)
{
    // Only these lines leave the head node, since the rest holds the jobs' environments.
    constexpr auto script = R"(qstat -j "$0" 2>/dev/null | sed -n -e '/^env_list:/,/^script_file:/d' \
    -e 's/^hard.resource_list:/requests /p; s/^hard_queue_list:/queue /p; s/^account:/account /p; s/^job_number:/job /p')";
    DECK_LET(jobs, facts.get(fact::jobs));
    QSet<QString> waiting;
    for (const Job& job : jobs) {
        if (job.isWaiting())
            waiting << job.whole().text;
    }
    DECK_LET(text, facts.text({"gridengine/job-fields", query({"sh", "-c", script, numbers.join(',')})}));
    QString number;
    const auto see = [&](const QString& attribute, const QString& value) {
        observations[{kinds::jobField, number, attribute}] = {.value = value, .isFrozen = !waiting.contains(number)};
    };
    for (const Edit& line : parseAttributes(text)) {
        if (line.name == "job") {
            number = line.value;
            see(requestsAttribute, "");
            see(jobFieldKeys[JobField::Queue], anyQueue);
        } else {
            see(line.name, line.value);
        }
    }
    return {};
}

Result<QList<Change>> jobEditChanges(const QList<Job>& jobs, const JobEdit& edit, FactSet& facts)
{
    if (edit.account.contains(' '))
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not the name of a queue, QOS or account.").arg(edit.account));
    DECK_LET(all, facts.get(fact::jobs));
    QMap<QString, Job> waiting;
    QHash<QString, int> named;
    for (const Job& job : jobs) {
        if (job.isWaiting()) {
            waiting.insert(job.whole().text, job);
            ++named[job.whole().text];
        }
    }
    for (const Job& job : all) {
        if (!job.isWaiting() || !named.contains(job.whole().text))
            continue;
        named[job.whole().text] -= job.taskCount();
        if (named[job.whole().text] < 0)
            return fail(ErrorKind::Refused, Tr::tr("Grid Engine edits all waiting tasks of an array together."),
                        Tr::tr("To edit them all, name job %1.").arg(job.whole().text));
    }
    Observations seen;
    if (!waiting.isEmpty())
        DECK_TRY(observeJobFields(seen, waiting.keys(), facts));
    QList<Change> changes;
    for (const auto& [number, job] : waiting.asKeyValueRange()) {
        if (const Setting requests{kinds::jobField, number, requestsAttribute}; edit.time || edit.memory) {
            const SettingValue before = seen.value(requests).value;
            DECK_LET(after, editedRequests(before.value_or(QString()), job, edit, facts));
            changes << Change{requests, before, after};
        }
        for (const JobField field : {JobField::Queue, JobField::Account}) {
            if (const Setting setting{kinds::jobField, number, jobFieldKeys[field]}; edit.fields().contains(field))
                changes << Change{setting, seen.value(setting).value, edit.valueOf(field)};
        }
    }
    return changes;
}

QStringList alterOptions(const Change& change)
{
    static const QHash<QString, QString> options{{requestsAttribute, "-l"}, {"queue", "-q"}, {"account", "-A"}};
    return {options[change.setting.attribute], change.after.value_or(QString())};
}

} // namespace deck::gridengine
