#include "backends/gridengine/GridEngineWaiting.h"

#include "backends/gridengine/GridEngineHosts.h"
#include "backends/gridengine/GridEngineJobs.h"
#include "diagnosis/RuleIds.h"
#include "schedulers/thresholds/Resource.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

QString fieldIn(const QString& text, const char* key)
{
    return QRegularExpression(QString("^%1[: ] *(.*)$").arg(key), QRegularExpression::MultilineOption)
        .match(text)
        .captured(1)
        .trimmed();
}

/// From "Tue Dec 29 08:16:00 2026", or Open Cluster Scheduler's "2026-12-29 08:16:00.000000".
QDateTime timeInDetails(QString text)
{
    const QDateTime time = QLocale::c().toDateTime(text + " UTC", "ddd MMM d HH:mm:ss yyyy t");
    return time.isValid() ? time.toUTC() : parseTimestamp(text.replace(' ', 'T'));
}

/// `qquota` lists a rule only while some of it is used.
Shortage quotaShortage(const Job& job, const QString& rule, const QString& quotas)
{
    const auto use = QRegularExpression(QRegularExpression::escape(rule) + R"( +(\w+)=(\S+)/(\S+))").match(quotas);
    const QString name = use.captured(1);
    const bool isSize = !use.captured(3).isEmpty() && use.captured(3).back().isLetter();
    const auto amount = [&](const QString& text) {
        return thresholds::Resource{.type = thresholds::Resource::Type::Memory}.parse(text).value_or(0) /
               (isSize ? 1 << 20 : 1);
    };
    const QString perSlot = QRegularExpression("(?:^|,)" + name + "=([^,]*)").match(job.spec->requests).captured(1);
    Shortage shortage{.source = Tr::tr("the quota “%1”").arg(rule.section('/', 0, 0)),
                      .setting = Tr::tr("%1 in rule %2 of the resource quotas").arg(name + '=' + use.captured(3), rule),
                      .unit = isSize ? Shortage::Unit::Memory : Shortage::Unit::Other,
                      .resource = name,
                      .allowed = amount(use.captured(3)),
                      .wanted = job.cores * (perSlot.isEmpty() ? 1 : amount(perSlot)),
                      .inUse = amount(use.captured(2))};
    if (name == "slots")
        shortage.unit = Shortage::Unit::Slots;
    const QString needed = QString::number(qRound64(shortage.inUse + shortage.wanted)) + (isSize ? "M" : "");
    shortage.remedies = {{Remedy::Action::EditLimits, {"quota=" + rule}, {{name, needed}}}};
    return shortage;
}

Finding unlistedQuota(const Job& job, const QString& quota)
{
    const QString name = quota.section('/', 0, 0);
    return {
        .rule = rule::whyLimit,
        .severity = Severity::Warning,
        .summary = Tr::tr("Job %1 by itself asks for more than rule %2 of the resource quotas allows.")
                       .arg(job.id.text, quota),
        .advice =
            Tr::tr(
                "“qconf -srqs %1” shows the rule. The owner can ask for less, or an administrator can raise the quota.")
                .arg(name),
        .forOwner =
            Tr::tr(
                "Job %1 asks for more than your quota allows. You can ask for less, or ask an administrator for more.")
                .arg(job.id.text)};
}

void addQuota(JobNeeds& needs, const Job& job, const QString& verdict, const QString& quotas)
{
    static const QRegularExpression quota(R"re(exceeds limit .* in rule "([^"]+)")re");
    const QString rule = quota.match(verdict).captured(1);
    if (rule.isEmpty())
        return;
    if (quotas.contains(rule))
        needs.shortages << quotaShortage(job, rule, quotas);
    else
        needs.obstacles << unlistedQuota(job, rule);
}

} // namespace

JobNeeds needsFrom(const Job& job, const QString& details, const QString& verdict, const QString& quotas)
{
    static const QRegularExpression host(R"((?:^|,)(?:hostname|h)=([\w.-]+)(?:,|$))");
    static const QRegularExpression instance(R"(^[^,@]+@([\w.-]+)$)");
    static const QRegularExpression memory(R"((?:^|,)mem_(?:free|total)=([^,]+))");
    static const QRegularExpression dropped("job dropped because.*|not all array task.*|.*task concurrency.*");
    const QString requests = fieldIn(details, "hard.resource_list");
    JobNeeds needs{.countsMemory = false};
    for (const QString& name :
         {host.match(requests).captured(1), instance.match(fieldIn(details, "hard_queue_list")).captured(1)}) {
        if (!name.isEmpty())
            needs.requiredNodes = {name};
    }
    for (const QString& id : fieldIn(details, "jid_predecessor_list(?=:)").split(',', Qt::SkipEmptyParts))
        needs.prerequisites << JobId{id};
    needs.notBefore = timeInDetails(fieldIn(details, "execution_time").simplified());

    using thresholds::Resource;
    needs.memoryPerNode = {qRound64(
        Resource{.type = Resource::Type::Memory}.parse(memory.match(requests).captured(1)).value_or(0) / (1 << 20))};
    if (const auto limited = dropped.match(details); limited.hasMatch())
        needs.remarks << limited.captured().simplified();

    // Where another queue would take the job, what one offers is no cause. Nor is it one that the job has just started.
    const bool isRefused = !verdict.contains("found possible assignment") && !verdict.contains("found suitable") &&
                           !verdict.contains("already running or is held");
    if (isRefused) {
        for (const QString& line : verdict.split('\n', Qt::SkipEmptyParts))
            needs.remarks << line.simplified();
        addQuota(needs, job, verdict, quotas);
    }
    return needs;
}

std::pair<QString, QString> outputPathOf(const Job& job, const QString& details, Stream stream)
{
    const QString number = job.array.value_or(job.id).text;
    const QString task = job.tasks.isEmpty() ? QString() : QString::number(job.tasks.first().first);
    const QString home = fieldIn(details, "sge_o_home");
    const QString folder = fieldIn(details, "cwd");
    QString path =
        fieldIn(details, stream == Stream::Output ? "stdout_path_list" : "stderr_path_list").section(':', -1);
    path.replace("$JOB_ID", number)
        .replace("$JOB_NAME", job.name)
        .replace("$TASK_ID", task)
        .replace("$HOME", home)
        .replace("$USER", job.user);
    if (!path.startsWith('/'))
        path = (folder.isEmpty() ? home : folder) + (path.isEmpty() ? "" : "/") + path;
    return {path, job.name + (stream == Stream::Output ? ".o" : ".e") + number + (task.isEmpty() ? "" : ".") + task};
}

Priorities parsePriorities(const Element& qstat, const QString& configuration)
{
    // The same scale as that of a job's priority.
    constexpr double scale = 100'000;
    QHash<QString, const Element*> items;
    for (const Element* item : qstat.find({u"job_list"}))
        items[(*item)[u"JB_job_number"]] = item;
    Priorities priorities;
    for (const Job& job : parseJobs(qstat, {})) {
        const Element& item = *items[job.array.value_or(job.id).text];
        const auto points = [&](QStringView share, const char* weight) {
            return scale * item[share].toDouble() * fieldIn(configuration, weight).toDouble();
        };
        if (job.waitsForNodes)
            priorities.jobs.append({.id = job.id,
                                    .user = job.user,
                                    .queue = job.queue,
                                    .total = job.priority,
                                    .points = {{"urgency", points(u"JB_nurg", "weight_urgency")},
                                               {"tickets", points(u"JAT_ntix", "weight_ticket")},
                                               {"posix", points(u"JB_nppri", "weight_priority")}},
                                    .cores = job.cores});
    }
    sortByPriority(priorities.jobs);
    return priorities;
}

} // namespace deck::gridengine
