#include "backends/slurm/EffectiveSettings.h"
#include "backends/slurm/SlurmRules.h"
#include "backends/slurm/rules/ControllerLoad.h"
#include "base/Text.h"
#include "diagnosis/hosts/HostState.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

using Uses = QMap<QString, ControllerSample::Use>;

struct Rate {
    QString name;
    double perSecond = 0;
    double busyShare = 0; ///< Of one thread.
};

/// The highest first.
QList<Rate> ratesBetween(const Uses& before, const Uses& after, qint64 seconds)
{
    QList<Rate> rates;
    const auto period = static_cast<double>(std::max<qint64>(seconds, 1));
    for (const auto& [name, use] : after.asKeyValueRange())
        rates.append({name, static_cast<double>(use.requests - before[name].requests) / period,
                      std::chrono::duration<double>(use.time - before[name].time).count() / period});
    std::ranges::stable_sort(rates, std::greater(), &Rate::perSecond);
    return rates;
}

QList<Finding> findBusyController(const FactSet& facts)
{
    // slurmctld has at most 256 server threads.
    constexpr int manyThreads = 64;
    constexpr double pollingRate = 10;
    const QList<ControllerSample>& samples = facts[controllerLoad];
    const ControllerSample& first = samples.first();
    const ControllerSample& last = samples.last();
    const QList<Rate> users = ratesBetween(first.byUser, last.byUser, last.time - first.time);
    const Rate top = users.value(0);
    const double all = std::accumulate(users.begin(), users.end(), 0.0,
                                       [](double sum, const Rate& rate) { return sum + rate.perSecond; });
    // The nodes' daemons count as root.
    const bool isOneUser = top.perSecond >= pollingRate && top.perSecond * 2 > all && top.name != "root";
    const bool isStrained = std::min(first.threads, last.threads) >= manyThreads;
    if (!isOneUser && !isStrained)
        return {};

    Finding finding{
        .severity = isStrained || top.busyShare > 0.5 ? Severity::Warning : Severity::Info,
        .summary = Tr::tr("The controller is overloaded: %1 of its threads are busy.").arg(last.threads),
        .evidence =
            {Tr::tr("%1 threads are busy, %L2 messages to nodes wait, and a scheduling cycle takes %L3 ms on average.")
                 .arg(last.threads)
                 .arg(last.unsentMessages)
                 .arg(last.meanCycle / 1ms)},
        .advice = Tr::tr("max_rpc_cnt and defer in SchedulerParameters make the controller answer requests before it "
                         "schedules jobs."),
        .figures = {{"threads", last.threads}, {"requests_per_second", qRound(all)}}};
    for (const Rate& rate : ratesBetween(first.byRequest, last.byRequest, last.time - first.time).mid(0, 2))
        finding.evidence << Tr::tr("%1: %2 a second").arg(rate.name).arg(qRound(rate.perSecond));
    if (isOneUser) {
        finding.summary = Tr::tr("%1 sends the controller %2 requests a second, of %3 from all users.")
                              .arg(top.name)
                              .arg(qRound(top.perSecond))
                              .arg(qRound(all));
        finding.advice = Tr::tr("Ask %1 to pause between calls of squeue, sinfo or sbatch in loops. From Slurm 23.02, "
                                "rl_enable in SlurmctldParameters limits each user's rate.")
                             .arg(top.name);
    }
    return {finding};
}

QList<Finding> findShallowBackfill(const FactSet& facts)
{
    constexpr int usualDepth = 500;
    const ControllerSample& load = facts[controllerLoad].last();
    const int depth = facts[effectiveSettings].parameter("SchedulerParameters", "bf_max_job_test").value_or(usualDepth);
    const Snapshot& lists = facts[fact::poll];
    int idle = 0;
    int cores = 0;
    for (const Node& node : lists.nodes) {
        idle += node.freeCores();
        cores += node.cores;
    }
    if (load.backfillDepth < depth || load.backfillDepth * 2 > load.backfillQueue || idle * 10 < cores)
        return {};
    return {{.severity = Severity::Warning,
             .summary = Tr::tr("Backfill looks at only %L1 of %L2 waiting jobs, while %3 are idle.")
                            .arg(load.backfillDepth)
                            .arg(load.backfillQueue)
                            .arg(coreCount(idle)),
             .evidence = {Tr::tr("It stops at bf_max_job_test=%1, so later jobs cannot fill a gap.").arg(depth)},
             .advice = Tr::tr("Raise bf_max_job_test in SchedulerParameters, or set bf_max_job_user so that one user's "
                              "jobs cannot use it up."),
             .coresAffected = idle,
             .jobsAffected = load.backfillQueue - load.backfillDepth,
             .figures = {{"depth", load.backfillDepth}, {"queue_length", load.backfillQueue}}}};
}

/// The controller's complaint, if it is from the last minutes.
QString refusalForFullTable(const FactSet& facts)
{
    constexpr qint64 lately = 600;
    const QList<hosts::HostState>* servers = facts.find(fact::servers);
    if (!servers || servers->isEmpty() || !servers->first().wasEntered())
        return {};
    const hosts::HostState& host = servers->first();
    for (const hosts::LogGroup& group :
         host.daemons.first().log.sinceLastStart().since(host.now.addSecs(-lately)).groups()) {
        if (group.last.message.contains("MaxJobCount"))
            return group.text();
    }
    return {};
}

QList<Finding> findFullJobTable(const FactSet& facts)
{
    const Settings& settings = facts[effectiveSettings];
    const int limit = settings.number("MaxJobCount");
    const int count = taskCountOf(facts[fact::poll].jobs);
    const QString refusal = refusalForFullTable(facts);
    if (limit == 0 || (refusal.isEmpty() && count * qint64{10} < limit * qint64{9}))
        return {};
    QHash<QString, int> byUser;
    for (const Job& job : facts[fact::poll].jobs)
        byUser[job.user] += job.taskCount();
    Finding finding{
        .severity = refusal.isEmpty() && count < limit ? Severity::Warning : Severity::Error,
        .advice = Tr::tr(
            "Raise MaxJobCount, which needs a restart of slurmctld, or limit each user's jobs with MaxSubmitJobs."),
        .jobsAffected = count,
        .figures = {{"jobs", count}, {"limit", limit}}};
    finding.summary =
        (finding.severity == Severity::Error
             ? Tr::tr("The controller refuses new jobs, because its table of jobs is full: the limit is %1, and %L2 "
                      "jobs are in the queue.")
             : Tr::tr("The controller's table of jobs is nearly full: the limit is %1, and %L2 jobs are in the queue."))
            .arg(settings.quoted("MaxJobCount"))
            .arg(count);
    finding.evidence << Tr::tr("Each task of an array counts as a job. An ended job still counts for %1 (MinJobAge).")
                            .arg(formatDuration(Seconds(settings.number("MinJobAge"))));
    if (const auto most = std::max_element(byUser.cbegin(), byUser.cend()); most != byUser.cend() && *most * 2 > count)
        finding.evidence << Tr::tr("%L1 of the jobs belong to user %2.").arg(*most).arg(most.key());
    if (!refusal.isEmpty())
        finding.evidence << refusal;
    return {finding};
}

} // namespace

QList<Rule> controllerRules()
{
    return {{.id = {"controller.busy"},
             .description = Tr::tr("The controller is overloaded, or one user floods it with requests"),
             .needs = {controllerLoad},
             .check = findBusyController},
            {.id = {"controller.backfill-shallow"},
             .description = Tr::tr("Backfill does not reach most waiting jobs, while cores are idle"),
             .needs = {fact::poll, effectiveSettings, controllerLoad},
             .check = findShallowBackfill},
            {.id = {"controller.job-table"},
             .description = Tr::tr("The controller's table of jobs is full, or nearly"),
             .needs = {fact::poll, effectiveSettings},
             .helps = {fact::servers},
             .check = findFullJobTable}};
}

} // namespace deck::slurm
