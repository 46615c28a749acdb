#include "backends/gridengine/GridEngineRules.h"

#include "backends/gridengine/GridEngineCommands.h"
#include "backends/gridengine/GridEngineQueries.h"
#include "base/Text.h"
#include "diagnosis/hosts/HostState.h"
#include "facts/Facts.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

Result<bool> readIsScheduling(FactSet& facts)
{
    const Query asking{"gridengine/scheduler-host", query({"qconf", "-sss"}), Disclosure()};
    DECK_LET(output, facts.run(asking));
    if (output.mentions({"no scheduling host"}))
        return false;
    if (output.exitStatus != 0)
        return fail(plainFailure(asking.command, output));
    return true;
}

constexpr Fact<bool> isScheduling{{"scheduling-thread", Cost::Controller}, readIsScheduling};

QList<Finding> findStoppedScheduling(const FactSet& facts)
{
    if (facts[isScheduling])
        return {};
    return {{.severity = Severity::Error,
             .summary = Tr::tr("sge_qmaster answers, but its scheduler thread is not running, so no job starts."),
             .evidence = {Tr::tr("“qconf -sss” names no scheduling host.")},
             .advice = Tr::tr(
                 "Start it with “qconf -at scheduler”. If it stops again, look at the end of the master's messages."),
             .jobsAffected = taskCountOf(facts[fact::poll].jobs)}};
}

Result<QString> readJobLimits(FactSet& facts)
{
    constexpr auto script = R"(text=$(qconf -sconf) || exit; printf '%s\n' "$text" | grep -E '^max_(u_)?jobs '; true)";
    return facts.text({"gridengine/job-limits", query({"sh", "-c", script}), Disclosure()});
}

constexpr Fact<QString> jobLimits{{"job-limits", Cost::Controller}, readJobLimits};

QList<Finding> findFullJobList(const FactSet& facts)
{
    const auto limitOf = [&](const QString& key) {
        return QRegularExpression(key + R"( +(\d+))").match(facts[jobLimits]).captured(1).toInt();
    };
    // An array counts once.
    QMap<QString, QSet<QString>> byUser;
    for (const Job& job : facts[fact::poll].jobs)
        byUser[job.user] << job.whole().text;
    qsizetype count = 0;
    QStringList atLimit;
    const int limitOfUser = limitOf("max_u_jobs");
    for (const auto& [user, ids] : byUser.asKeyValueRange()) {
        count += ids.size();
        if (limitOfUser > 0 && ids.size() >= limitOfUser)
            atLimit << user;
    }
    const int limit = limitOf("max_jobs");
    const QString advice = Tr::tr("Raise the limit with “qconf -mconf”. An array counts as one job.");
    if (limit > 0 && count * 10 >= limit * qsizetype{9})
        return {
            {.severity = count >= limit ? Severity::Error : Severity::Warning,
             .summary = Tr::tr("The master holds %L1 jobs, and refuses new ones at max_jobs=%2.").arg(count).arg(limit),
             .advice = advice,
             .figures = {{"jobs", count}, {"limit", limit}}}};
    if (atLimit.isEmpty())
        return {};
    return {{.summary = Tr::tr("These users cannot submit more jobs, because of max_u_jobs=%1: %2.")
                            .arg(limitOfUser)
                            .arg(atLimit.join(", ")),
             .advice = advice,
             .figures = {{"users", atLimit.size()}, {"limit", limitOfUser}}}};
}

struct RefusedJobs {
    QList<hosts::LogGroup> groups;
    std::optional<QStringList> parallelEnvironments; ///< Read only if a job asked for another.
};

Result<RefusedJobs> readRefusedJobs(FactSet& facts)
{
    static const QRegularExpression refusal(
        R"(\|E\|(?:[Jj]ob (?:was )?rejected|unknown resource|.*(?:no submit host|not a submit host|no suitable queues)))");
    constexpr qint64 recently = 3600;
    DECK_LET(servers, facts.get(fact::servers));
    const hosts::HostState host = servers.value(0);
    hosts::DaemonLog log = host.daemons.value(0).log.since(host.now.addSecs(-recently));
    log.lines.removeIf([](const LogLine& line) { return !line.message.contains(refusal); });
    RefusedJobs refused{log.groups()};
    const auto namesEnvironment = [](const LogLine& line) { return line.message.contains("parallel environment"); };
    if (std::ranges::none_of(log.lines, namesEnvironment))
        return refused;
    if (const Result<QString> names = facts.text(queries::parallelEnvironments()))
        refused.parallelEnvironments = names->split('\n', Qt::SkipEmptyParts);
    return refused;
}

constexpr Fact<RefusedJobs> refusedJobs{{"refused-jobs", Cost::Controller}, readRefusedJobs};

QString describeEnvironments(const std::optional<QStringList>& names)
{
    if (!names)
        return {};
    return names->isEmpty() ? Tr::tr("The cluster has no parallel environment.")
                            : Tr::tr("The cluster's parallel environments are: %1.").arg(names->join(", "));
}

QList<Finding> findRefusedJobs(const FactSet& facts)
{
    constexpr qsizetype mostMessages = 5;
    const auto& [groups, environments] = facts[refusedJobs];
    QList<Finding> findings;
    for (const hosts::LogGroup& group : lastOf(groups, mostMessages)) {
        const QString message = group.last.message.section("|E|", 1);
        Finding finding{.summary =
                            Tr::tr("In the last hour, %Ln submission(s) were refused with “%1”.", nullptr, group.count)
                                .arg(message),
                        .subjects = {message},
                        .figures = {{"submissions", group.count}}};
        if (message.contains("parallel environment")) {
            finding.summary = sentences({finding.summary, describeEnvironments(environments)});
            finding.advice = Tr::tr("The job must name one that exists with -pe, or an administrator can add one with "
                                    "“qconf -ap”, and put it in a queue's pe_list.");
        } else if (message.contains("unknown resource")) {
            finding.advice = Tr::tr("“qconf -sc” lists the resources that a job may ask for.");
        } else if (message.contains("submit host")) {
            finding.advice = Tr::tr("An administrator can allow that host with “qconf -as”.");
        }
        findings << finding;
    }
    return findings;
}

} // namespace

QList<Rule> masterRules()
{
    return {{.id = {"master.not-scheduling"},
             .description = Tr::tr("Grid Engine's scheduler thread is not running"),
             .needs = {fact::poll, isScheduling},
             .check = findStoppedScheduling},
            {.id = {"master.job-limit"},
             .description = Tr::tr("Grid Engine has reached its limit on the number of jobs"),
             .needs = {fact::poll, jobLimits},
             .check = findFullJobList},
            {.id = {"master.refused-jobs"},
             .description = Tr::tr("Grid Engine has lately refused submissions"),
             .needs = {refusedJobs},
             .check = findRefusedJobs,
             .costsCores = false}};
}

} // namespace deck::gridengine
