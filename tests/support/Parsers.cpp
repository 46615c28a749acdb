#include "support/Parsers.h"

#include "backends/gridengine/GridEngineAccounting.h"
#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineHosts.h"
#include "backends/gridengine/GridEngineJobErrors.h"
#include "backends/gridengine/GridEngineJobs.h"
#include "backends/gridengine/GridEnginePriorities.h"
#include "backends/gridengine/GridEngineQuotaUse.h"
#include "backends/gridengine/GridEngineWaiting.h"
#include "backends/hpcpack/Clusrun.h"
#include "backends/moab/MoabJobs.h"
#include "backends/moab/MoabNodes.h"
#include "backends/moab/MoabSettings.h"
#include "backends/moab/MoabXml.h"
#include "backends/moab/TorqueJobs.h"
#include "backends/pbs/PbsNodes.h"
#include "backends/pbs/PbsProbes.h"
#include "backends/pbs/PbsReservations.h"
#include "backends/pbs/PbsTuning.h"
#include "backends/slurm/PartitionLimits.h"
#include "backends/slurm/SlurmAccounting.h"
#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmNeeds.h"
#include "backends/slurm/SlurmNodeSets.h"
#include "backends/slurm/SlurmNodes.h"
#include "backends/slurm/SlurmQueues.h"
#include "backends/slurm/SlurmRequests.h"
#include "backends/slurm/SlurmText.h"
#include "base/Filter.h"
#include "base/HostList.h"
#include "base/Utc.h"
#include "diagnosis/autoscale/Explanation.h"
#include "diagnosis/deferral/DeferralRules.h"
#include "diagnosis/health/Judge.h"
#include "diagnosis/health/SshSampling.h"
#include "schedulers/NodeCommands.h"
#include "schedulers/NodeProcesses.h"
#include "schedulers/pbsfamily/JobOrder.h"
#include "site/SnapshotFile.h"
#include "transport/PowerShell.h"
#include "transport/SshConfig.h"

#include <QRegularExpression>
#include <QTemporaryFile>

namespace deck::test {
namespace {

template <typename... Results>
void discard(const Results&...)
{
}

void parseAsSlurm(const QByteArray& bytes)
{
    using namespace slurm;
    const QString text = bytes;
    discard(parseNodes(text), parsePartitions(text), parseReservations(text), parsePartitionLimits(text),
            parseRequests(text), withOpaqueRequests(text), parseJobs(bytes, "|"), parseProbeJob(text),
            parseFinishedJobs(text, "|"), parseConfiguration(text), parseTimeSpan(text), parseNodeSets(text, {}),
            needsFrom(jobRecord(text), {}), licenceShortages(jobRecord(text), text));
}

void parseAsGridEngine(const QByteArray& bytes)
{
    using namespace gridengine;
    const QString text = bytes;
    discard(parseQueueConfigs(text), parseComplexes(text), parseFinishedJobs(text), onlyFieldsInUse(text));
    const QuotaSets sets{.rules = parseQuotaRules(text)};
    const WantedPlaces wanted = WantedPlaces::in(text);
    discard(needsFrom(text, text), slotsOfferedIn(text), mostSlotsOf({}, text), wanted.include({"a.q", "z1"}, {"@all"}),
            sets.rulesAt({"ann", "one", "mpi", "a.q", "z1"}), sets.namedLists());
    if (const Result<Element> qquota = parseXml(text, u"qquota_result"))
        discard(useByCounter({.rules = {{.set = "a", .name = "1"}}}, *qquota, {}, {}), usesOf("a/1", *qquota, {}));
    for (const QStringView name : {u"job_info", u"qhost", u"qrstat", u"detailed_job_info"}) {
        if (const Result<Element> root = parseXml(text, name))
            discard(parseJobs(*root, {}), parseErrorMessages(*root), parseHosts(*root, parseInstances(*root)),
                    parseReservations(*root), parsePriorities(*root, text));
    }
}

void parseAsMoab(const QByteArray& bytes)
{
    using namespace moab;
    const QString text = bytes;
    const auto records = [&](const char* name) { return recordsOf(text, name).value_or(QList<Element>()); };
    const QList<Element> jobs = records("job");
    discard(parseNodes(records("node"), records("Node")), parseJobs(jobs, jobs), parseFaults(jobs, jobs),
            parseReservations(records("rsv")), parseJobReservations(records("node"), jobs), parseConfiguration(text),
            pbsfamily::parseSettings(text, u"Queue: "), runsOf(pbsfamily::parseAccounting(text), torqueDialect()));
}

void parseAsPbs(const QByteArray& bytes)
{
    using namespace pbs;
    const QMap<QString, Values> queues = pbsfamily::parseSettings(bytes, u"Queue: ");
    discard(pbsfamily::parseSortPolicy(bytes));
    const QList<Host> hosts = hostsOf(parseVnodeRecords(bytes));
    const QList<Record> records = parseJobRecords(bytes);
    const QList<ListedJob> jobs = jobsOf(records);
    const PbsTuning tuning(fieldsOf({}, queues), jobs);
    discard(nodesOf(hosts, queues), parseReservations(bytes, hostsByVnode(hosts)), faultsOf(jobs),
            probeStatusOf(records), runsOf(pbsfamily::parseAccounting(bytes), {}));
    for (const QString& target : tuning.targets())
        discard(tuning.fields(target), tuning.forecast(target, {}));
}

void parseAsLog(const QByteArray& bytes)
{
    const QDateTime now({2026, 6, 1}, {0, 0}, utcZone);
    const QString text = decodeText(bytes);
    discard(deferral::explain({deferral::readDeferrals(readLogLines(text, now))}), notesOnLog(text),
            plainErrorText(text), processes::parse(text), fanout::parse({"a", "b"}, bytes));
    if (const auto log = autoscale::readAutoscalerLog(text, now))
        discard(autoscale::explain({.now = log->last, .log = *log}));
}

void parseAsHealth(const QByteArray& bytes)
{
    static const QList<health::Check> checks = health::allChecks();
    const QDateTime now({2026, 6, 1}, {0, 0}, utcZone);
    QList<health::NodeHealth> results;
    for (const QDateTime& time : {now, now.addSecs(600)}) {
        health::Judge judge(checks, std::exchange(results, {}), time);
        const health::Sampling sampling{
            .nodes = {{.name = "a", .cores = 1, .gpus = 2},
                      {.name = "b"},
                      {.name = "c"},
                      {.name = "d", .address = "b"}},
            .take = [&](const health::Sample& sample) { results << judge.judge(sample, time); }};
        health::SampleStream stream(sampling, {.daemon = "slurmd"});
        stream.read(bytes, 1s);
        stream.finish();
    }
    health::compareWithPeers(results, {}, checks);
    discard(health::findingsOf(results, checks, {}), health::withoutProgramNames(bytes),
            hpcpack::clusrunAnswers({"a"}, bytes));
}

void parseAsSnapshot(const QByteArray& bytes)
{
    discard(parseSnapshot(bytes));
}

void parseAsSshConfiguration(const QByteArray& bytes)
{
    const QString text = bytes;
    // "Match exec" would run the input as a command, and "Include" would read this computer's files.
    if (text.contains("exec", Qt::CaseInsensitive) || text.contains("include", Qt::CaseInsensitive))
        return;
    QTemporaryFile file;
    if (!file.open() || file.write(text.toUtf8()) < 0 || !file.flush())
        qFatal("The input cannot be written to a file.");
    discard(resolveRoute({.host = "head", .configFile = file.fileName()}));
}

void parseAsTyped(const QByteArray& bytes)
{
    const QString text = bytes;
    // Long lists that are still allowed would take all of the fuzzer's time.
    static const QRegularExpression longRange(R"(\[[^\]]*(?<![0-9])0*[1-9][0-9]{3,5}(?![0-9]))");
    if (text.contains(longRange))
        return;
    discard(parseFilter(text, {{"name", "load"}, {"load"}}, UnfinishedWords::Allow), parseDuration(text),
            parseAmount(text), parseTaskRanges(text), parseSshAddress(text));
    const QStringList names = hostsNamedBy(text).mid(0, 1000);
    if (sortedNaturally(hostsNamedBy(foldHostList(names))) != sortedNaturally(names))
        qFatal("Folding has changed a host list.");
}

} // namespace

const QMap<QString, std::function<void(const QByteArray&)>>& parserFamilies()
{
    static const QMap<QString, std::function<void(const QByteArray&)>> families{{"slurm", parseAsSlurm},
                                                                                {"gridengine", parseAsGridEngine},
                                                                                {"moab", parseAsMoab},
                                                                                {"pbs", parseAsPbs},
                                                                                {"logs", parseAsLog},
                                                                                {"health", parseAsHealth},
                                                                                {"snapshot", parseAsSnapshot},
                                                                                {"typed", parseAsTyped},
                                                                                {"ssh", parseAsSshConfiguration}};
    return families;
}

} // namespace deck::test
