#include "backends/moab/MoabJobEdits.h"

#include "backends/moab/MoabFacts.h"
#include "backends/moab/MoabJobs.h"
#include "model/JobEdit.h"

namespace deck::moab {

Result<> observeJobFields(Observations& observations, FactSet& facts)
{
    DECK_LET(found, facts.get(freshJobRecords));
    for (const Job& job : expandArrays(parseJobs(found.listed, found.detailed))) {
        const QStringList requests = job.spec->requests.split(',');
        const auto request = [&](const QString& key) { return requests.filter(key + '=').value(0).section('=', 1); };
        const QString memory = request("ReqMem");
        const QMap<JobField, QString> values{{JobField::Memory, memory.isEmpty() ? memory : memory + 'M'},
                                             {JobField::Queue, job.queue},
                                             {JobField::Qos, request("QOS")},
                                             {JobField::Account, job.account}};
        observations[{kinds::jobTimeLimit, job.id.text}] = {job.timeLimit ? QString::number(job.timeLimit->count())
                                                                          : QString("")};
        for (const auto& [field, value] : values.asKeyValueRange())
            observations[{kinds::jobField, job.id.text, jobFieldKeys[field]}] = {.value = value,
                                                                                 .isFrozen = !job.isWaiting()};
    }
    return {};
}

QString modification(const Change& change)
{
    const QString value = change.after.value_or(QString());
    if (change.setting.kind == kinds::jobTimeLimit)
        return "wclimit=" + (value.isEmpty() ? "INFINITY" : value);
    const std::optional<JobField> field = jobFieldKeys.find(change.setting.attribute);
    if (field == JobField::Memory)
        return "reqmem=" + (value.isEmpty() ? "0" : value.chopped(1));
    return (field == JobField::Queue ? "class" : change.setting.attribute) + '=' + value;
}

} // namespace deck::moab
