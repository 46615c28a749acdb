#include "backends/slurm/SlurmJobEdits.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmNeeds.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "model/JobEdit.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

constexpr QLatin1String perCpu("/CPU");

/// The ids of the job or tasks of a record, from its first line.
QStringList idsOfRecord(const QString& record)
{
    Record head;
    head.addPairs(QStringView(record).left(record.indexOf(" JobName=")));
    if (!head[u"HetJobId"].isEmpty())
        return {head.text(u"HetJobId") + '+' + head.text(u"HetJobOffset")};
    if (head[u"ArrayJobId"].isEmpty())
        return {head.text(u"JobId")};
    QStringList ids;
    for (const TaskRange& range : parseTaskRanges(head.text(u"ArrayTaskId").section('%', 0, 0))) {
        for (int task = range.first; task <= range.last; task += range.step)
            ids << head.text(u"ArrayJobId") + '_' + QString::number(task);
    }
    return ids;
}

QString memoryOfRecord(const Record& details)
{
    const bool isPerCpu = !details[u"MinMemoryCPU"].isEmpty();
    const double amount = amountFrom(details.text(isPerCpu ? u"MinMemoryCPU" : u"MinMemoryNode"));
    return QString::number(qRound64(amount)) + 'M' + (isPerCpu ? perCpu : QLatin1String());
}

void observeRecord(Observations& observations, const QString& record)
{
    const Record details = jobRecord(record);
    const bool waits = details[u"JobState"] == u"PENDING";
    if (!waits && details[u"JobState"] != u"RUNNING" && details[u"JobState"] != u"SUSPENDED")
        return;
    const std::optional<Seconds> limit = parseTimeSpan(details[u"TimeLimit"]);
    const QMap<JobField, QString> values{{JobField::Memory, memoryOfRecord(details)},
                                         {JobField::Queue, details.text(u"Partition")},
                                         {JobField::Qos, details.text(u"QOS")},
                                         {JobField::Account, details.text(u"Account")}};
    for (const QString& id : idsOfRecord(record)) {
        observations[{kinds::jobTimeLimit, id}] = {limit ? QString::number(limit->count()) : QString("")};
        for (const auto& [field, value] : values.asKeyValueRange())
            observations[{kinds::jobField, id, jobFieldKeys[field]}] = {.value = value, .isFrozen = !waits};
    }
}

} // namespace

Result<> observeJobFields(Observations& observations, const QStringList& ids, FactSet& facts)
{
    // scontrol shows one job or all, and squeue does not tell whether memory is for a node or for a CPU.
    constexpr qsizetype mostAskedSingly = 10;
    static const QRegularExpression part("[_+].*");
    static const QRegularExpression start(R"(\n\n(?=JobId=\d+ ))");
    QStringList wholes = QStringList(ids).replaceInStrings(part, {});
    wholes.removeDuplicates();
    for (const QString& whole : wholes.size() > mostAskedSingly ? QStringList{QString()} : wholes) {
        const QStringList words = QStringList{"scontrol", "--all", "show", "job"} + whole.split(' ', Qt::SkipEmptyParts);
        const Result<QString> text = ask(facts, {"slurm/job-fields", query(words)});
        if (text.failedWith(ErrorKind::Failed) && text.error().message.contains("Invalid job id"))
            continue;
        DECK_TRY(text);
        for (const QString& record : text->split(start).filter("\n   UserId="))
            observeRecord(observations, record);
    }
    return {};
}

QString jobAssignment(const Change& change)
{
    const QString value = change.after.value_or(QString());
    if (change.setting.kind == kinds::jobTimeLimit)
        return "timelimit=" + (value.isEmpty() ? "UNLIMITED" : QString::number(value.toLongLong() / 60));
    const std::optional<JobField> field = jobFieldKeys.find(change.setting.attribute);
    if (field == JobField::Memory)
        return (value.endsWith(perCpu) ? "minmemorycpu=" : "minmemorynode=") + value.section('M', 0, 0);
    return (field == JobField::Queue ? "partition" : change.setting.attribute) + '=' + value;
}

} // namespace deck::slurm
