#include "cli/Context.h"

#include "changes/Operation.h"
#include "cli/Json.h"
#include "cli/Terminal.h"
#include "procedures/LostChanges.h"
#include "wiring/Connect.h"

namespace deck::cli {
namespace {

class TerminalPrompter : public Prompter {
public:
    TerminalPrompter(Console console, QStringList acceptedHostKeys)
        : m_console(std::move(console)), m_acceptedHostKeys(std::move(acceptedHostKeys))
    {
    }

    bool trust(const HostKey& key, const Stop&) override
    {
        if (!m_acceptedHostKeys.isEmpty())
            return m_acceptedHostKeys.contains(key.fingerprint);
        return inputIsTerminal() &&
               m_console.confirm(Tr::tr("%1 is not known yet. Its %2 key is\n  %3\nIs that the site's fingerprint?")
                                     .arg(key.host, key.type, key.fingerprint));
    }

    std::optional<QString> askSecret(const QString& prompt, const Stop&) override
    {
        return inputIsTerminal() ? m_console.askSecret(prompt) : std::nullopt;
    }

private:
    Console m_console;
    QStringList m_acceptedHostKeys;
};

} // namespace

void Consent::addTo(Syntax& verb)
{
    verb.flag("-y,--yes", yes, Tr::tr("Apply the plan without asking"));
    verb.flag("--dry-run", dryRun, Tr::tr("Print the plan and stop"));
}

Result<> forEachDespiteFailures(const QList<OperationRecord>& records,
                                const std::function<Result<>(const OperationRecord&)>& handle)
{
    Result<> first;
    for (const OperationRecord& record : records) {
        if (const Result<> result = handle(record); first)
            first = result;
        else if (!result)
            Console::warn(result.error().text());
    }
    return first;
}

Result<Cluster> Context::open(const QString& name) const
{
    DECK_LET(profile, history->clusters.find(name));
    return open(profile);
}

Result<Cluster> Context::open(ClusterId id) const
{
    DECK_LET(profile, history->clusters.find(id));
    return open(profile);
}

Result<Cluster> Context::open(const ClusterProfile& profile) const
{
    DECK_LET(cluster, openCluster(history, profile, std::make_shared<TerminalPrompter>(console, acceptedHostKeys),
                                  console.stop));
    opened = cluster;
    return cluster;
}

Result<std::optional<ClusterId>> Context::clusterFilter(const std::optional<QString>& name) const
{
    if (!name)
        return std::nullopt;
    DECK_LET(profile, history->clusters.find(*name));
    return profile.id;
}

Result<bool> Context::approve(const Plan& plan, Consent consent)
{
    reply["operation"] = QJsonValue();
    reply["plan"] = toJson(plan);
    console.say(Tr::tr("Plan for %1: %2").arg(plan.cluster.title(), plan.title));
    if (const QString description = describe(plan, verbose ? Wrappers::Shown : Wrappers::Hidden);
        !description.isEmpty())
        console.say(description);

    if (plan.isOnlyForAFile() && plan.kind == OperationKind::Configuration && !consent.dryRun)
        return fail(ErrorKind::Refused, Tr::tr("Nothing was changed."), Tr::tr("Apply the patch by hand."));
    if (plan.isOnlyForAFile())
        return false;
    if (opened && !plan.cluster.readOnly)
        DECK_TRY(checkViewIsComplete(*opened, plan, console.stop));
    if (consent.dryRun) {
        console.say(Tr::tr("Dry run: nothing was changed."));
        return false;
    }
    DECK_TRY(checkWritable(plan.cluster));
    if (consent.yes)
        return true;
    if (!inputIsTerminal())
        return fail(ErrorKind::Refused, Tr::tr("Nothing was changed, because there is no terminal to ask on."),
                    Tr::tr("Add --yes to apply the plan, or --dry-run only to see it."));
    if (!console.confirm(Tr::tr("Apply this to %1?").arg(plan.cluster.title())))
        return fail(ErrorKind::Cancelled, Tr::tr("Nothing was changed."));
    return true;
}

Result<> Context::confirmDeletion(const QString& loss, bool yes) const
{
    console.say(loss);
    if (yes)
        return {};
    if (!inputIsTerminal())
        return fail(ErrorKind::Refused, Tr::tr("Nothing was changed, because there is no terminal to ask on."),
                    Tr::tr("Add --yes to go ahead."));
    if (!console.confirm(Tr::tr("Go ahead?")))
        return fail(ErrorKind::Cancelled, Tr::tr("Nothing was changed."));
    return {};
}

Result<> Context::carryOut(const Cluster& cluster, const Plan& plan, Consent consent)
{
    DECK_LET(approved, approve(plan, consent));
    if (!approved)
        return {};
    return report(plan, applyPlan(cluster, plan, console.stop));
}

Result<> Context::report(const Plan& plan, const Result<>& applied)
{
    reportOperation(plan.id);
    DECK_TRY(applied);
    if (plan.changesNothing())
        console.say(Tr::tr("Nothing to change."));
    else if (plan.inverse.isEmpty())
        console.say(Tr::tr("Done and verified, as operation %1.").arg(plan.id.text));
    else
        console.say(Tr::tr("Done and verified. To reverse it: clusterdeck-cli undo %1").arg(plan.id.text));
    return {};
}

void Context::reportOperation(const OperationId& id)
{
    if (history->journal.find(id))
        reply["operation"] = id.text;
}

void Context::tellOfOpenedCluster()
{
    if (!opened || console.stop.stop_requested())
        return;
    const Result<QString> hidden = opened->scheduler->read(fact::blindSpot, console.stop);
    if (hidden && !hidden->isEmpty()) {
        reply["partial"] = *hidden;
        if (!reply["notes"].toArray().contains(*hidden) &&
            !reply["forecast"].toObject()["warnings"].toArray().contains(*hidden))
            Console::warn(*hidden);
    }
    for (const OperationRecord& record : noticeLostChanges(*opened, console.stop).value_or(QList<OperationRecord>()))
        Console::warn(lossText(record.title, record.id));
}

void Context::remindOfLooseEnds()
{
    if (!history)
        return;
    for (const OperationRecord& record : history->journal.unfinished().value_or(QList<OperationRecord>())) {
        if (record.status == OperationStatus::Interrupted)
            Console::warn(
                (record.kind == OperationKind::Reboot
                     ? Tr::tr("Operation %1 (%2) was interrupted. To go on with it: clusterdeck-cli recover -c %3 "
                              "--resume")
                     : Tr::tr(
                           "Operation %1 (%2) was interrupted. To restore the cluster: clusterdeck-cli recover -c %3"))
                    .arg(record.id.text, record.title, quoteForPosix(record.clusterName)));
    }
    const QList<OperationRecord> due = history->journal.dueForReverting().value_or(QList<OperationRecord>());
    if (!due.isEmpty())
        reply["due"] = toJson(due);
    for (const OperationRecord& record : due)
        Console::warn(Tr::tr("The temporary change “%1” on %2 is due. To revert it: clusterdeck-cli undo %3. To keep "
                             "it: clusterdeck-cli thresholds keep %3")
                          .arg(record.title, record.clusterName, record.id.text));
}

} // namespace deck::cli
