#include "support/Parsers.h"

#include "core/HostList.h"
#include "core/Query.h"
#include "diagnosis/autoscale/Explanation.h"
#include "diagnosis/deferral/DeferralRules.h"
#include "schedulers/NodeCommands.h"
#include "schedulers/NodeProcesses.h"
#include "schedulers/gridengine/GridEngineAccounting.h"
#include "schedulers/gridengine/GridEngineConfig.h"
#include "schedulers/gridengine/GridEngineHosts.h"
#include "schedulers/gridengine/GridEngineJobs.h"
#include "schedulers/gridengine/GridEngineWaiting.h"
#include "schedulers/moab/MoabJobs.h"
#include "schedulers/moab/MoabNodes.h"
#include "schedulers/moab/MoabSettings.h"
#include "schedulers/moab/MoabXml.h"
#include "schedulers/moab/TorqueJobs.h"
#include "schedulers/slurm/PartitionLimits.h"
#include "schedulers/slurm/PartitionTuning.h"
#include "schedulers/slurm/SlurmAccounting.h"
#include "schedulers/slurm/SlurmJobs.h"
#include "schedulers/slurm/SlurmNodes.h"
#include "schedulers/slurm/SlurmQueues.h"
#include "schedulers/slurm/SlurmText.h"
#include "transport/PowerShell.h"
#include <QRegularExpression>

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
            parseMemoryRequests(text), parseJobs(bytes, "|"), parseProbeJob(text), parseFinishedJobs(text, "|"),
            parseConfiguration(text), parseTimeSpan(text));
}

void parseAsGridEngine(const QByteArray& bytes)
{
    using namespace gridengine;
    const QString text = bytes;
    discard(parseQueueConfigs(text), parseComplexes(text), parseFinishedJobs(text));
    for (const QStringView name : {u"job_info", u"qhost", u"qrstat", u"detailed_job_info"}) {
        if (const Result<Element> root = parseXml(text, name))
            discard(parseJobs(*root), parseErrorMessages(*root), parseHosts(*root, parseInstances(*root)),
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
            parseQueueSettings(text), parseAccounting(text));
}

void parseAsLog(const QByteArray& bytes)
{
    const QDateTime now({2026, 6, 1}, {0, 0}, Qt::UTC);
    const QString text = decodeText(bytes);
    discard(deferral::explain({deferral::readDeferrals(readLogLines(text, now))}), notesOnLog(text),
            plainErrorText(text), processes::parse(text), fanout::parse({"a", "b"}, bytes));
    if (const auto log = autoscale::readAutoscalerLog(text, now))
        discard(autoscale::explain({.now = log->last, .log = *log}));
}

void parseAsTyped(const QByteArray& bytes)
{
    const QString text = bytes;
    // Long lists that are still allowed would take all of the fuzzer's time.
    static const QRegularExpression longRange(R"(\[[^\]]*(?<![0-9])0*[1-9][0-9]{3,5}(?![0-9]))");
    if (text.contains(longRange))
        return;
    discard(parseQuery(text, {"name", "load"}), parseDuration(text), parseAmount(text), parseTaskRanges(text),
            parseSshAddress(text));
    const QStringList names = expandHostList(text).value_or(QStringList()).mid(0, 1000);
    if (sortedNaturally(expandHostList(foldHostList(names)).value_or(QStringList())) != sortedNaturally(names))
        qFatal("Folding has changed a host list.");
}

} // namespace

const QMap<QString, std::function<void(const QByteArray&)>>& parserFamilies()
{
    static const QMap<QString, std::function<void(const QByteArray&)>> families{{"slurm", parseAsSlurm},
                                                                                {"gridengine", parseAsGridEngine},
                                                                                {"moab", parseAsMoab},
                                                                                {"logs", parseAsLog},
                                                                                {"typed", parseAsTyped}};
    return families;
}

} // namespace deck::test
