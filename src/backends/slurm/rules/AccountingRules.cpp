#include "backends/slurm/EffectiveSettings.h"
#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmRules.h"
#include "backends/slurm/SlurmText.h"
#include "backends/slurm/rules/ControllerLoad.h"
#include "base/HostList.h"
#include "diagnosis/Evidence.h"
#include "diagnosis/hosts/Verdict.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

using hosts::Verdict;
using Role = hosts::Daemon::Role;

struct AccountingHealth {
    bool isConfigured = false;
    QString failure; ///< What sacctmgr said. Empty if it answered.
    QStringList clusters;
};

Result<AccountingHealth> readAccountingHealth(FactSet& facts)
{
    DECK_LET(settings, facts.get(effectiveSettings));
    if (!usesSlurmdbd(settings))
        return AccountingHealth();
    Command command = query({"sacctmgr", "--noheader", "--parsable2", "show", "cluster", "format=cluster"});
    command.timeout = 20s;
    const Result<CommandOutput> output = facts.run({"slurm/accounted-clusters", command, Disclosure()});
    if (output.failedWith(ErrorKind::TimedOut))
        return AccountingHealth{true, Tr::tr("no answer in time")};
    DECK_TRY(output);
    if (output->exitStatus == 127)
        return fail(plainFailure(command, *output));
    if (output->exitStatus != 0 || output->err.contains("error"))
        return AccountingHealth{true, QString::fromUtf8(output->err).trimmed().section('\n', 0, 0)};
    return AccountingHealth{.isConfigured = true,
                            .clusters = QString::fromUtf8(output->out).split('\n', Qt::SkipEmptyParts)};
}

constexpr Fact<AccountingHealth> accountingHealth{{"accounting-health", Cost::Cheap}, readAccountingHealth};

hosts::MaybeVerdict judgeAccountingHost(const hosts::HostState& host)
{
    constexpr qint64 lately = 300;
    if (!host.wasEntered())
        return hosts::judgeFromOutside(host);
    return hosts::firstVerdict({hosts::judgeDaemon(host, Role::Database), hosts::judgeDaemon(host, Role::Accounting),
                                hosts::judgeLog(host, Role::Accounting, host.now.addSecs(-lately))});
}

QString harmOfOutage(const FactSet& facts)
{
    const QList<ControllerSample>* load = facts.find(controllerLoad);
    if (!load)
        return Tr::tr("The controller keeps the records meanwhile, up to a limit.");
    return Tr::tr("The controller holds %L1 records for slurmdbd, and loses records beyond %2.")
        .arg(load->last().unsentRecords)
        .arg(facts[effectiveSettings].quoted("MaxDBDMsgs"));
}

QList<Finding> findBrokenAccounting(const FactSet& facts)
{
    const AccountingHealth& health = facts[accountingHealth];
    const Settings& settings = facts[effectiveSettings];
    static const QRegularExpression ofCommands("[Mm]unge|[Pp]ars(e|ing) error");
    // A fault of the head node's own commands says nothing about the accounting.
    if (!health.isConfigured || (facts.outage() && health.failure.contains(ofCommands)))
        return {};
    if (health.failure.isEmpty() && !health.clusters.contains(settings["ClusterName"], Qt::CaseInsensitive))
        return {{.severity = Severity::Error,
                 .summary = Tr::tr("The accounting does not know this cluster (%1), so it records none of its jobs.")
                                .arg(settings.quoted("ClusterName")),
                 .evidence = {Tr::tr("The accounting knows these clusters: %1")
                                  .arg(health.clusters.isEmpty() ? Tr::tr("no cluster") : health.clusters.join(", "))},
                 .advice = Tr::tr("Add the cluster with “sacctmgr add cluster”, and restart slurmctld.")}};
    if (health.failure.isEmpty())
        return {};

    Finding finding{.severity = Severity::Error,
                    .summary = Tr::tr("The accounting is set up, but does not answer."),
                    .evidence = {Tr::tr("sacctmgr says: %1").arg(health.failure), harmOfOutage(facts)},
                    .advice =
                        Tr::tr("Check that slurmdbd runs on the host and port in %1 and %2.")
                            .arg(settings.quoted("AccountingStorageHost"), settings.quoted("AccountingStoragePort"))};
    const QList<hosts::HostState>* servers = facts.find(fact::servers);
    const hosts::MaybeVerdict verdict = servers ? judgeAccountingHost(servers->last()) : std::nullopt;
    if (verdict && verdict->outcome == Verdict::Outcome::Faulty) {
        finding.summary += ' ' + Tr::tr("The accounting runs on %1. %2").arg(servers->last().label(), verdict->cause);
        finding.evidence += verdict->evidence;
        finding.advice = verdict->advice;
    } else if (health.failure.contains("Unable to connect to database")) {
        finding.summary += ' ' + Tr::tr("slurmdbd cannot connect to its database.");
        finding.advice = Tr::tr("Check that the database runs, and StorageHost and StoragePort in slurmdbd.conf.") +
                         ' ' + Tr::tr("ClusterDeck can examine the database if this account may read slurmdbd.conf.");
    }
    return {finding};
}

QList<Finding> findUnsentRecords(const FactSet& facts)
{
    const int waiting = facts[controllerLoad].last().unsentRecords;
    const int limit = facts[effectiveSettings].number("MaxDBDMsgs");
    if (!facts[accountingHealth].failure.isEmpty() || limit == 0 || waiting * qint64{10} < limit)
        return {};
    return {{.severity = waiting * 2 > limit ? Severity::Error : Severity::Warning,
             .summary = Tr::tr("slurmdbd answers, but does not keep up with the controller, or refuses its records."),
             .evidence = {harmOfOutage(facts)},
             .advice = Tr::tr("Look for slow or failed queries in slurmdbd's log."),
             .figures = {{"unsent_records", waiting}, {"limit", limit}}}};
}

/// Whether the accounting has a running job that the queue has not. That is cheap to ask, unlike sacctmgr's own list.
Result<bool> suspectsRunaways(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    DECK_LET(clock, facts.get(fact::clock));
    Command command = query({"sacct", "--allusers", "--allocations", "--noheader", "--parsable2", "--state=R",
                             "--starttime=now", "--endtime=now", "--format=JobID,Start"});
    command.timeout = 20s;
    DECK_LET(text, ask(facts, {"slurm/accounted-running", command, Disclosure()}));
    QSet<QString> listed;
    for (const Job& job : jobs) {
        if (!job.isWaiting())
            listed << job.id.text;
    }
    const QDateTime listedAt = facts.now().addSecs(clock.lead.count());
    return std::ranges::any_of(text.split('\n', Qt::SkipEmptyParts), [&](const QString& line) {
        return !listed.contains(line.section('|', 0, 0)) && parseTime(line.section('|', 1)).secsTo(listedAt) > 1;
    });
}

Result<QStringList> readRunaways(FactSet& facts)
{
    DECK_LET(health, facts.get(accountingHealth));
    DECK_LET(load, facts.get(controllerLoad));
    // Records that are still on their way make ended jobs look like runaways.
    if (!health.isConfigured || !health.failure.isEmpty() || load.last().unsentRecords > 0)
        return QStringList();
    DECK_LET(isSuspected, suspectsRunaways(facts));
    if (!isSuspected)
        return QStringList();
    // It offers to fix them, and old versions ask for ever at the end of their input. The answer is no.
    Command command = query({"sh", "-c", "yes N | sacctmgr --noheader --parsable2 show runawayjobs format=id"});
    command.timeout = 1min;
    DECK_LET(output, facts.run({"slurm/runaways", command, Disclosure::ofProse()}));
    static const QRegularExpression id(R"(^\d+$)");
    const QStringList ids = QString::fromUtf8(output.out).split('\n').filter(id);
    if (ids.isEmpty() && !output.mentions({"No runaway jobs"}))
        return fail(ErrorKind::Failed, Tr::tr("Only a Slurm administrator can list runaway jobs."));
    return ids;
}

constexpr Fact<QStringList> runaways{{"runaway-jobs", Cost::EachSubject}, readRunaways};

QList<Finding> findRunaways(const FactSet& facts)
{
    const QStringList& ids = facts[runaways];
    if (ids.isEmpty())
        return {};
    return {
        {.severity = Severity::Warning,
         .summary =
             Tr::tr(
                 "The accounting shows %Ln job(s) as still running or waiting, which the controller no longer has: %1.",
                 nullptr, static_cast<int>(ids.size()))
                 .arg(briefList(ids)),
         .subjects = ids,
         .evidence = {Tr::tr("These runaway records go on adding to their owners' usage in reports, and keep their "
                             "users from being deleted.")},
         .advice = Tr::tr("“sacctmgr show runawayjobs” offers to end them. That cannot be undone, and makes slurmdbd "
                          "compute usage again."),
         .figures = {{"jobs", ids.size()}}}};
}

} // namespace

QList<Rule> accountingRules()
{
    return {{.id = {"accounting.broken"},
             .description = Tr::tr("The accounting is set up, but does not work"),
             .needs = {effectiveSettings, accountingHealth},
             .helps = {fact::servers, controllerLoad},
             .check = findBrokenAccounting},
            {.id = {"accounting.behind"},
             .description = Tr::tr("Accounting records pile up in the controller"),
             .needs = {effectiveSettings, accountingHealth, controllerLoad},
             .check = findUnsentRecords},
            {.id = {"accounting.runaway-jobs"},
             .description = Tr::tr("The accounting has unfinished jobs that the controller has forgotten"),
             .needs = {fact::completeView, runaways},
             .check = findRunaways}};
}

} // namespace deck::slurm
