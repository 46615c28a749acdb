#include "backends/slurm/SlurmJobEdits.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmNeeds.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/limits/LimitTable.h"
#include "facts/Facts.h"
#include "model/JobEdit.h"

#include <QRegularExpression>
#include <array>
#include <set>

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

/// Those of `scontrol show job`.
Result<QStringList> recordsOfJobs(const QStringList& ids, FactSet& facts)
{
    // scontrol shows one job or all, and squeue does not tell whether memory is for a node or for a CPU.
    constexpr qsizetype mostAskedSingly = 10;
    static const QRegularExpression part("[_+].*");
    static const QRegularExpression start(R"(\n\n(?=JobId=\d+ ))");
    QStringList wholes = QStringList(ids).replaceInStrings(part, {});
    wholes.removeDuplicates();
    QStringList records;
    if (wholes.size() > mostAskedSingly)
        wholes = QStringList{QString()}; // Without an id, scontrol shows all jobs.
    for (const QString& whole : std::as_const(wholes)) {
        const QStringList words =
            QStringList{"scontrol", "--all", "show", "job"} + whole.split(' ', Qt::SkipEmptyParts);
        const Result<QString> text = ask(facts, {"slurm/job-fields", query(words)});
        if (text.failedWith(ErrorKind::Failed) && text.error().message.contains("Invalid job id"))
            continue;
        DECK_TRY(text);
        records += text->split(start).filter("\n   UserId=");
    }
    return records;
}

/// A job as it will be after the edit.
struct EditedJob {
    Record details;
    QString account;
    QString qos;
    std::optional<Seconds> limit;

    void take(const Change& change)
    {
        const QString value = change.after.value_or(QString());
        if (change.setting.kind == kinds::jobTimeLimit)
            limit = value.isEmpty() ? Seconds::max() : Seconds(value.toLongLong());
        else if (change.setting.attribute == jobFieldKeys[JobField::Account])
            account = value;
        else if (change.setting.attribute == jobFieldKeys[JobField::Qos])
            qos = value;
    }
};

QString warningOnReservation(const EditedJob& job, FactSet& facts)
{
    const QList<Reservation> all = facts.get(fact::reservations).value_or(QList<Reservation>());
    const auto own = std::ranges::find(all, job.details.text(u"Reservation"), &Reservation::name);
    if (own == all.end() || own->flags.contains("FLEX") || !job.limit)
        return {};
    const Seconds left(std::max(facts.now(), own->start).secsTo(own->end));
    if (*job.limit - parseTimeSpan(job.details[u"RunTime"]).value_or(0s) <= left)
        return {};
    return Tr::tr("Reservation %1 ends at %2, and Slurm then ends its jobs, whatever their time limit. Extend the "
                  "reservation too.")
        .arg(own->name, formatTime(own->end));
}

QString warningOnTimeOfQos(const EditedJob& job, FactSet& facts)
{
    const Result<LimitTable>& table = facts.get(limitTable);
    const std::optional<Seconds> most = table ? parseTimeSpan(table->own["qos=" + job.qos]["MaxWall"]) : std::nullopt;
    if (!most || job.limit <= most)
        return {};
    return Tr::tr("QOS %1 allows a job only %2, which is less than this time limit.")
        .arg(job.qos, formatDuration(*most));
}

/// Slurm does not check that when an administrator makes the edit.
QString warningOnRightToQos(const QString& user, const QString& account, const QString& qos, FactSet& facts)
{
    const Result<QString> text =
        ask(facts, {"slurm/qos-of-user", query({"sacctmgr", "--noheader", "--parsable2", "show", "associations",
                                                "where", "users=" + user, "accounts=" + account, "format=qos"})});
    const QStringList allowed = text.value_or(QString()).split(QRegularExpression("[,\n]"), Qt::SkipEmptyParts);
    if (allowed.isEmpty() || qos.isEmpty() || allowed.contains(qos, Qt::CaseInsensitive))
        return {};
    return Tr::tr("In account %1, %2 may not use QOS %3, but only: %4.").arg(account, user, qos, allowed.join(", "));
}

} // namespace

Result<> observeJobFields(Observations& observations, const QStringList& ids, FactSet& facts)
{
    DECK_LET(records, recordsOfJobs(ids, facts));
    for (const QString& record : std::as_const(records))
        observeRecord(observations, record);
    return {};
}

Result<Cautions> weighJobEdits(const QList<Change>& changes, FactSet& facts)
{
    constexpr size_t mostAssociations = 10;
    QHash<QString, QList<Change>> byJob;
    for (const Change& change : changes) {
        if (change.setting.kind == kinds::jobTimeLimit || change.setting.kind == kinds::jobField)
            byJob[change.setting.object] << change;
    }
    DECK_LET(records, recordsOfJobs(byJob.keys(), facts));
    Cautions cautions;
    std::set<std::array<QString, 3>> newlyCharged;
    for (const QString& record : std::as_const(records)) {
        const Record details = jobRecord(record);
        EditedJob job{details, details.text(u"Account"), details.text(u"QOS"), parseTimeSpan(details[u"TimeLimit"])};
        QList<Change> own;
        for (const QString& id : idsOfRecord(record))
            own += byJob.value(id);
        if (own.isEmpty())
            continue;
        for (const Change& change : std::as_const(own))
            job.take(change);
        cautions.warnings << warningOnReservation(job, facts);
        if (details[u"JobState"] == u"PENDING")
            cautions.warnings << warningOnTimeOfQos(job, facts);
        if ((job.account != details[u"Account"] || job.qos != details[u"QOS"]) &&
            newlyCharged.size() < mostAssociations)
            newlyCharged.insert({details.text(u"UserId").section('(', 0, 0), job.account, job.qos});
    }
    for (const auto& [user, account, qos] : newlyCharged)
        cautions.warnings << warningOnRightToQos(user, account, qos, facts);
    cautions.warnings.removeAll(QString());
    return cautions;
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
