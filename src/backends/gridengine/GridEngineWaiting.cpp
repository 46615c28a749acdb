#include "backends/gridengine/GridEngineWaiting.h"

#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineHosts.h"
#include "backends/gridengine/GridEngineJobs.h"
#include "base/HostList.h"
#include "diagnosis/waiting/Causes.h"
#include "schedulers/thresholds/Resource.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

QString hostRequestIn(const QString& requests)
{
    static const QRegularExpression host("(?:^|,)(?:hostname|h)=([^,]+)");
    return host.match(requests).captured(1);
}

} // namespace

QDateTime timeInDetails(QString text)
{
    const QDateTime time = QLocale::c().toDateTime(text + " UTC", "ddd MMM d HH:mm:ss yyyy t");
    return time.isValid() ? time.toUTC() : parseTimestamp(text.replace(' ', 'T'));
}

bool isRefusal(const QString& verdict)
{
    return !verdict.contains("found possible assignment") && !verdict.contains("found suitable") &&
           !verdict.contains("already running");
}

int mostSlotsOf(const Job& job, const QString& details)
{
    static const QRegularExpression range(R"(range: *\d+-(\d*))");
    const auto match = range.match(fieldIn(details, "parallel.environment"));
    if (!match.hasMatch())
        return job.cores;
    return match.capturedLength(1) == 0 ? std::numeric_limits<int>::max() : match.captured(1).toInt();
}

JobNeeds needsFrom(const QString& details, const QString& verdict)
{
    static const QRegularExpression memory(R"((?:^|,)mem_(?:free|total)=([^,]+))");
    static const QRegularExpression dropped("job dropped because.*|not all array task.*|.*task concurrency.*");
    const QString requests = fieldIn(details, "hard.resource_list");
    JobNeeds needs{.countsMemory = false, .passesStuckJobs = true, .reservesNodes = fieldIn(details, "reserve") == "y"};
    needs.priorityUnit = priorityUnit;
    if (const QString host = WantedPlaces::in(details).onlyHost(); !host.isEmpty())
        needs.requiredNodes = {host};
    for (const char* key : {"jid_predecessor_list(?=:)", "ja_ad_predecessor_list(?=:)"}) {
        for (const QString& id : fieldIn(details, key).split(',', Qt::SkipEmptyParts))
            needs.prerequisites << JobId{id};
    }
    needs.notBefore = timeInDetails(fieldIn(details, "execution_time").simplified());

    using thresholds::Resource;
    needs.memoryPerNode = {qRound64(
        Resource{.type = Resource::Type::Memory}.parse(memory.match(requests).captured(1)).value_or(0) / (1 << 20))};
    if (const auto limited = dropped.match(details); limited.hasMatch())
        needs.remarks << limited.captured().simplified();

    if (isRefusal(verdict)) {
        for (const QString& line : verdict.split('\n', Qt::SkipEmptyParts))
            needs.remarks << line.simplified();
    }
    return needs;
}

WantedPlaces WantedPlaces::in(const QString& details)
{
    return {.hosts = hostRequestIn(fieldIn(details, "hard.resource_list")),
            .queues = fieldIn(details, "hard_queue_list")};
}

WantedPlaces WantedPlaces::of(const Job& job)
{
    QStringList instances;
    for (const QString& host : job.spec->requestedNodes.split(',', Qt::SkipEmptyParts))
        instances << '@' + host;
    return {.hosts = hostRequestIn(job.spec->requests), .queues = instances.join(',')};
}

QString WantedPlaces::onlyHost() const
{
    static const QRegularExpression ofInstance(R"(^[^,@]+@([\w.-]+)$)");
    static const QRegularExpression plainName(R"(^[\w.-]+$)");
    const QString host = ofInstance.match(queues).captured(1);
    return host.isEmpty() ? plainName.match(hosts).captured() : host;
}

bool WantedPlaces::include(const QueueInstance& instance, const QStringList& groupsOfHost) const
{
    static const QRegularExpression beyondAlternatives(R"([&!(?\[])");
    const QStringList names = QStringList{instance.host, shortHostName(instance.host)} + groupsOfHost;
    const auto namesHost = [&](const QString& expression) {
        return expression.isEmpty() || expression.contains(beyondAlternatives) ||
               std::ranges::any_of(expression.split('|'), [&](const QString& host) {
                   return waiting::namesAnyOf(host, names) || names.contains(shortHostName(host), Qt::CaseInsensitive);
               });
    };
    const auto namesInstance = [&](const QString& request) {
        const QString queue = request.section('@', 0, 0);
        return (queue.isEmpty() || queue.contains(beyondAlternatives) || queue.contains('|') ||
                waiting::namesAnyOf(queue, {instance.queue})) &&
               namesHost(request.section('@', 1));
    };
    return namesHost(hosts) && std::ranges::any_of(queues.split(','), namesInstance);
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

} // namespace deck::gridengine
