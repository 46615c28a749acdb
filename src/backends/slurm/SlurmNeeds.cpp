#include "backends/slurm/SlurmNeeds.h"

#include "backends/slurm/SlurmDevices.h"
#include "backends/slurm/SlurmFeatures.h"
#include "base/HostList.h"
#include "model/Dependencies.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace deck::slurm {
namespace {

void addProcessors(JobNeeds& needs, const Record& details)
{
    needs.coresPerTask = std::max(details[u"CPUs/Task"].toInt(), 1);
    needs.coresPerNode = std::max(details[u"MinCPUsNode"].toInt(), 1);
    // With --overcommit, tasks share their CPUs.
    if (details[u"NumCPUs"].toInt() % needs.coresPerTask != 0 || needs.coresPerNode < needs.coresPerTask)
        needs.coresPerTask = 1;
    if (const int most = details.text(u"NumNodes").section('-', 1).toInt(); most > 0)
        needs.mostNodes = most;
    if (const int threads = details.text(u"ReqB:S:C:T").section(':', 3).toInt(); threads > 0)
        needs.threadsPerCore = threads;
    else if (const int tasks = details.text(u"NtasksPerN:B:S:C").section(':', 3).toUShort();
             tasks > 0 && needs.coresPerTask == 1)
        needs.threadsPerCore = tasks;
    needs.wantsWholeNodes = wantsWholeNodes(details);
    needs.sharesOnlyWithOwner = details[u"OverSubscribe"] == u"USER" || details[u"Exclusive"] == u"USER";
}

void addPlacement(JobNeeds& needs, const Record& details)
{
    const QStringList least = details.text(u"ReqB:S:C:T").split(':');
    needs.socketsPerNode = least.value(1).toInt();
    needs.coresPerSocket = least.value(2).toInt();
    if (const int tasks = details.text(u"NtasksPerN:B:S:C").section(':', 2, 2).toInt(); tasks > 0)
        needs.mostTasksPerSocket = tasks;
    needs.wantsAdjacentNodes = details[u"Contiguous"] == u"1";
    if (const QString switches = details.text(u"Switches"); switches.section('@', 0, 0).toInt() > 0)
        needs.switchWish = Tr::tr("The job has Switches=%1, so it accepts nodes on more switches only after waiting "
                                  "for the time given there.")
                               .arg(switches);
}

void addDevices(JobNeeds& needs, const Record& details)
{
    needs.devicesPerNode = parseDevices(details.text(u"TresPerNode"));
    needs.devices = parseDevices(details.text(u"TresPerJob"));
    const auto needOnEachNode = [&](const Device& device) {
        if (device.countIn(needs.devicesPerNode) == 0)
            needs.devicesPerNode << device;
    };
    for (Device device : parseDevices(details.text(u"TresPerTask"))) {
        needOnEachNode(device);
        device.count *= std::max(details[u"NumTasks"].toInt(), 1);
        if (device.countIn(needs.devices) == 0)
            needs.devices << device;
    }
    for (const Device& device : std::as_const(needs.devices))
        needOnEachNode({.name = device.name, .type = device.type, .count = 1});
    const Device gpu{.name = "gpu"};
    const qint64 cores = gpu.countIn(parseDevices(details.text(u"CpusPerTres"))) * gpu.countIn(needs.devicesPerNode);
    needs.coresPerNode = std::max(needs.coresPerNode, static_cast<int>(cores));
    needs.memoryPerGpu = {gpu.countIn(parseDevices(details.text(u"MemPerTres")))};
}

void addMemory(JobNeeds& needs, const Record& details)
{
    needs.memoryPerCore = {qRound64(amountFrom(details.text(u"MinMemoryCPU")))};
    needs.memoryPerNode = {qRound64(amountFrom(details.text(u"MinMemoryNode"))) +
                           needs.memoryPerCore.count * needs.coresPerNode};
    needs.wantsAllMemory = details[u"MinMemoryNode"] == u"0" && needs.memoryPerGpu.count == 0;
}

void addPrerequisites(JobNeeds& needs, const Job& job)
{
    needs.prerequisites = prerequisitesIn(job.spec->dependency);
    // Of dependencies that are joined by "?", one is enough.
    const QStringList alternatives = job.spec->dependency.split('?');
    if (job.reason == "DependencyNeverSatisfied" || alternatives.filter("(failed)").size() == alternatives.size()) {
        static const QRegularExpression failed(R"(:(\d+(?:_\d+)?)[^:,?(]*\(failed\))");
        for (const auto& match : failed.globalMatch(job.spec->dependency))
            needs.failedPrerequisites << JobId{match.captured(1)};
        if (needs.failedPrerequisites.isEmpty())
            needs.failedPrerequisites = needs.prerequisites;
    }
}

Shortage arrayThrottle(const Record& details, const Job& job)
{
    const QString most = details.text(u"ArrayTaskThrottle");
    return {.source = Tr::tr("the array's own limit"),
            .setting = Tr::tr("%1 of job %2").arg("ArrayTaskThrottle=" + most, job.whole().text),
            .unit = Shortage::Unit::Jobs,
            .allowed = most.toDouble(),
            .wanted = 1,
            .inUse = most.toDouble(),
            .isOwnChoice = true};
}

Shortage licenceShortage(const Record& licence, int wanted)
{
    const QString name = licence.text(u"LicenseName");
    const int reserved = licence[u"Reserved"].toInt();
    return {.kind = Shortage::Kind::Licence,
            .source = name,
            .setting = licence[u"Remote"] == u"yes" ? QString() : "Licenses=" + name + ':' + licence.text(u"Total"),
            .allowed = licence[u"Total"].toDouble(),
            .wanted = static_cast<double>(wanted),
            .inUse = licence[u"Total"].toDouble() - licence[u"Free"].toDouble(),
            .note = reserved > 0 ? Tr::tr("Reservations keep %1 for their own jobs.").arg(reserved) : QString()};
}

} // namespace

/// Slurm 26.05 has a field for it, and prints OverSubscribe=NO for an ordinary job too.
bool wantsWholeNodes(const Record& details)
{
    const QStringView exclusive = details[u"Exclusive"];
    return exclusive.isEmpty() ? details[u"OverSubscribe"] == u"NO" : exclusive == u"NODE";
}

bool countsMemory(const QString& selectTypeParameters)
{
    return selectTypeParameters.contains("MEMORY", Qt::CaseInsensitive);
}

double amountFrom(const QString& text)
{
    const qsizetype power = text.isEmpty() ? -1 : QStringView(u"MGTP").indexOf(text.back());
    return power < 0 ? text.toDouble() : text.chopped(1).toDouble() * static_cast<double>(qint64{1} << (10 * power));
}

Record jobRecord(QStringView text)
{
    Record record;
    const QStringView body = text.mid(text.indexOf(u"\n   UserId="));
    for (const QStringView line : body.left(body.indexOf(u"\nJobId=")).tokenize(u'\n'))
        record.addPairs(line);
    // It stands before the name, on the first line.
    if (const qsizetype throttle = text.indexOf(u"ArrayTaskThrottle="); throttle >= 0) {
        const QStringView rest = text.sliced(throttle);
        record.addPairs(QStringView(rest.begin(), std::ranges::find_if(rest, [](QChar c) { return c.isSpace(); })));
    }
    return record;
}

JobNeeds needsFrom(const Record& details, const Job& job)
{
    static const QRegularExpression refusal(
        "^(PartitionConfig|BadConstraints|Invalid(Account|QOS)|(Account|QOS)NotAllowed)|not permitted");
    const auto hosts = [&](QStringView key) { return hostsNamedBy(details.text(key)); };
    JobNeeds needs{.queueTitle = Tr::tr("partition %1").arg(job.queue),
                   .features = parseFeatures(details.text(u"Features")),
                   .requiredNodes = hosts(u"ReqNodeList"),
                   .excludedNodes = hosts(u"ExcNodeList"),
                   .reservation = details.text(u"Reservation"),
                   .expectedStart = parseTime(details[u"StartTime"])};
    addProcessors(needs, details);
    addPlacement(needs, details);
    addDevices(needs, details);
    addMemory(needs, details);
    addPrerequisites(needs, job);
    // A longer list than the job can use is one to choose from.
    if (needs.mostNodes && needs.requiredNodes.size() > *needs.mostNodes)
        needs.allowedNodes = std::exchange(needs.requiredNodes, {});
    if (refusal.match(job.reason).hasMatch())
        needs.refusal = job.reason;
    if (job.reason == "BeginTime")
        needs.notBefore = parseTime(details[u"EligibleTime"]);
    if (job.reason == "JobArrayTaskLimit")
        needs.shortages << arrayThrottle(details, job);
    return needs;
}

QList<Shortage> licenceShortages(const Record& details, const QString& licences)
{
    static const QRegularExpression separator("[,;|]");
    static const QRegularExpression beforeCount("[:=]");
    const QList<Record> known = oneLineRecords(licences, u"LicenseName=");
    const QStringList requests = details.text(u"Licenses").split(separator, Qt::SkipEmptyParts);
    const auto reservedOf = [&](const Record& licence) {
        return details[u"Reason"] == u"Licenses" && details[u"Reservation"].isEmpty() ? licence[u"Reserved"].toInt()
                                                                                      : 0;
    };
    QList<Shortage> shortages;
    for (const QString& request : requests) {
        const QString name = request.section(beforeCount, 0, 0);
        const int wanted = std::max(request.section(beforeCount, 1).toInt(), 1);
        for (const Record& licence : known) {
            if (name == licence[u"LicenseName"] && wanted > licence[u"Free"].toInt() - reservedOf(licence))
                shortages << licenceShortage(licence, wanted);
        }
    }
    if (!details[u"Licenses"].contains(u'|'))
        return shortages;

    // Of "a:1|b:1", either is enough. Slurm does not allow "|" and "," in one request.
    if (shortages.size() < requests.size())
        return {};
    if (!std::ranges::all_of(shortages, &Shortage::isForGood))
        shortages.removeIf([](const Shortage& shortage) { return shortage.isForGood(); });
    return shortages;
}

} // namespace deck::slurm
