#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/hosts/Examinations.h"
#include "diagnosis/rules/Rules.h"
#include "facts/Facts.h"

namespace deck {
namespace {

using hosts::Disk;
using hosts::HostState;
using hosts::KnownLine;

// A fault that was logged longer ago may well have been fixed.
constexpr Seconds freshLogPeriod = 10min;
constexpr Seconds recentLogPeriod = 1h;

QList<Finding> findOutage(const FactSet& facts)
{
    const std::optional<Error> outage = facts.outage();
    if (!outage)
        return {};
    // After a time-out, the network or the head node may as well be at fault.
    Finding finding{.severity = Severity::Error,
                    .summary = outage->kind == ErrorKind::SchedulerDown
                                   ? Tr::tr("The scheduler does not answer.")
                                   : Tr::tr("The scheduler's answer did not arrive in time."),
                    .evidence = {outage->message.simplified()},
                    .advice = outage->advice};
    if (const hosts::MaybeVerdict* examined = facts.find(fact::verdictOnOutage); examined && *examined) {
        const hosts::Verdict& verdict = **examined;
        finding.summary = (finding.summary + ' ' + verdict.cause).trimmed();
        finding.evidence += verdict.evidence;
        finding.advice = verdict.advice;
    }
    return {finding};
}

/// That a log's folder is missing or closed does no harm to a daemon that runs.
bool harmsRunningDaemon(const Disk& disk)
{
    return disk.place.isVital || (disk.state != Disk::State::Missing && disk.state != Disk::State::Denied);
}

Finding diskFinding(const HostState& host, const Disk& disk, const hosts::Verdict& verdict)
{
    const bool isFault = disk.place.isVital && disk.state != Disk::State::NearlyFull;
    Finding finding{.severity = isFault ? Severity::Error : Severity::Warning,
                    .summary = Tr::tr("On %1: %2").arg(host.label(), verdict.cause),
                    .subjects = {disk.place.setting},
                    .evidence = verdict.evidence,
                    .advice = verdict.advice,
                    .figures = {{"size_kib", disk.sizeKib}, {"free_kib", disk.freeKib}}};
    if (isFault)
        finding.summary += ' ' + Tr::tr("%1 cannot work without that path.").arg(disk.place.daemon);
    return finding;
}

QList<Finding> findDiskFaults(const FactSet& facts)
{
    const hosts::MaybeVerdict* outage = facts.find(fact::verdictOnOutage);
    QList<Finding> findings;
    for (const HostState& host : facts[fact::servers]) {
        QSet<std::pair<QString, int>> reported;
        for (const Disk& disk : host.disks) {
            const hosts::MaybeVerdict verdict = hosts::judgeDisk(disk);
            const std::pair fault{disk.mount, qToUnderlying(disk.state)};
            if (!verdict || !harmsRunningDaemon(disk) || reported.contains(fault))
                continue;
            reported << fault;
            if (!outage || !*outage || !(*outage)->cause.contains(verdict->cause))
                findings << diskFinding(host, disk, *verdict);
        }
    }
    return findings;
}

/// The lines of one log that have the same meaning.
struct LoggedFault {
    KnownLine known;
    QList<hosts::LogGroup> groups;
};

QList<LoggedFault> faultsIn(const hosts::DaemonLog& log)
{
    QMap<QString, LoggedFault> byPattern;
    for (const hosts::LogGroup& group : log.groups()) {
        if (group.known && group.known->weight == KnownLine::Weight::Fault) {
            LoggedFault& fault = byPattern[group.known->pattern.pattern()];
            fault.known = *group.known;
            fault.groups << group;
        }
    }
    return byPattern.values();
}

Finding logFinding(const LoggedFault& fault, const hosts::DaemonLog& log, const QDateTime& now,
                   const QSet<QString>& nodes)
{
    constexpr qsizetype mostGroupsShown = 3;
    const QDateTime last = fault.groups.last().last.time;
    const Seconds age(std::max<qint64>(last.secsTo(now), 0));
    Finding finding{.severity = age < freshLogPeriod ? Severity::Warning : Severity::Info,
                    .summary = Tr::tr("%1 The log of %2 last reported this %3 ago.")
                                   .arg(fault.known.meaning, log.daemon, formatDuration(age)),
                    .advice = fault.known.advice};
    int count = 0;
    for (const hosts::LogGroup& group : fault.groups) {
        count += group.count;
        finding.subjects += hosts::nodesNamedIn(group.last.message, nodes) + hosts::jobsNamedIn(group.last.message);
    }
    finding.subjects.removeDuplicates();
    for (const hosts::LogGroup& group : lastOf(fault.groups, mostGroupsShown))
        finding.evidence << group.text();
    finding.figures = {{"lines", count}, {"last_seconds_ago", age.count()}};
    return finding;
}

QList<Finding> findLoggedFaults(const FactSet& facts)
{
    const QStringList names = namesOf(facts[fact::poll].nodes);
    const QSet<QString> nodes(names.begin(), names.end());
    QList<Finding> findings;
    for (const HostState& host : facts[fact::servers]) {
        for (const hosts::DaemonState& state : host.daemons) {
            if (!state.runs.value_or(false))
                continue;
            const hosts::DaemonLog recent =
                state.log.sinceLastStart().since(host.now.addSecs(-recentLogPeriod.count()));
            for (const LoggedFault& fault : faultsIn(recent))
                findings << logFinding(fault, recent, host.now, nodes);
        }
    }
    return findings;
}

bool isAboutItsNodes(const Finding& logged, const Finding& cause)
{
    return cause.severity == Severity::Error && sharesASubject(logged, cause);
}

} // namespace

QList<Rule> schedulerRules()
{
    return {{.id = rule::schedulerDown,
             .description = Tr::tr("The scheduler does not answer"),
             .helps = {fact::poll, fact::verdictOnOutage},
             .check = findOutage},
            {.id = rule::serverDisk,
             .description = Tr::tr("The scheduler's daemons cannot write their files, or will soon be unable to"),
             .needs = {fact::servers},
             .helps = {fact::verdictOnOutage},
             .check = findDiskFaults},
            {.id = {"log.known-fault"},
             .description = Tr::tr("A daemon has recently logged a known fault"),
             .needs = {fact::poll, fact::servers},
             .symptomOf = {{rule::outOfService, isAboutItsNodes}, {rule::notResponding, isAboutItsNodes}},
             .check = findLoggedFaults,
             .costsCores = false}};
}

} // namespace deck
