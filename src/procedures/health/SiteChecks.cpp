#include "procedures/health/SiteChecks.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "procedures/NodeRun.h"

namespace deck::health {
namespace {

NodeHealth resultOf(const SiteCheck& check, const fanout::Answer& answer)
{
    constexpr int ofSsh = 255;
    const QString lastLine = answer.output.trimmed().section('\n', -1);
    const bool wasNotRun =
        !answer.exitStatus ||
        (answer.exitStatus == ofSsh && (lastLine.startsWith("ssh:") || lastLine.contains("Permission denied (") ||
                                        lastLine.contains("Host key verification")));
    if (wasNotRun)
        return {.unknown = {check.key()},
                .gaps = {Tr::tr("The head node could not run “%1” on this node.").arg(check.name)}};
    if (answer.exitStatus == check.exitStatus && answer.output.contains(check.text))
        return {.passed = {check.key()}};
    const QString said = lastLine.isEmpty() ? exitText(answer) : exitText(answer) + ": " + lastLine;
    return {.problems = {{check.key(),
                          Severity::Warning,
                          {},
                          Tr::tr("Expected: %1. Result: %2").arg(describeExpectation(check), said)}}};
}

} // namespace

Result<> addSiteCheck(History& history, ClusterId cluster, const SiteCheck& check)
{
    static const QRegularExpression word(R"(\A\w[\w.-]{0,39}\z)", QRegularExpression::UseUnicodePropertiesOption);
    if (!check.name.contains(word))
        return fail(ErrorKind::BadInput, Tr::tr("A check's name has up to 40 letters, digits, dots and dashes."));
    if (check.commandLine.trimmed().isEmpty() || check.timeout < 1s)
        return fail(ErrorKind::BadInput, Tr::tr("Give a command, and a timeout of at least one second."));
    if (findSiteCheck(history, cluster, check.name))
        return fail(ErrorKind::BadInput, Tr::tr("There is a check named “%1” already.").arg(check.name),
                    Tr::tr("Remove it first, or choose another name."));
    return history.health.setSiteCheck(cluster, check);
}

Result<SiteCheck> findSiteCheck(const History& history, ClusterId cluster, const QString& name)
{
    DECK_LET(checks, history.health.siteChecks(cluster));
    const auto found = std::ranges::find(checks, name, &SiteCheck::name);
    if (found == checks.end())
        return fail(ErrorKind::BadInput, Tr::tr("The cluster has no check named “%1”.").arg(name));
    return *found;
}

QString describeExpectation(const SiteCheck& check)
{
    return check.text.isEmpty()
               ? Tr::tr("exit status %1").arg(check.exitStatus)
               : Tr::tr("exit status %1 with “%2” in the output").arg(check.exitStatus).arg(check.text);
}

Result<QStringList> nodesForSiteCheck(const Cluster& cluster, const QStringList& names, const Stop& stop)
{
    if (!names.isEmpty())
        return names;
    DECK_LET(nodes, cluster.scheduler->nodes(stop));
    nodes.removeIf([](const Node& node) { return !node.isPoweredUp(); });
    if (nodes.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("None of these nodes is powered up."));
    return namesOf(nodes);
}

Result<Plan> planSiteCheck(const Cluster& cluster, const SiteCheck& check, const QStringList& nodes, const Stop& stop)
{
    DECK_LET(plan, planRun(cluster, {nodes, check.commandLine, check.timeout}, stop));
    plan.title = Tr::tr("Run the check “%1” on %2").arg(check.name, briefList(nodes));
    plan.notes.prepend(Tr::tr("A node passes if “%1” gives %2.").arg(check.commandLine, describeExpectation(check)));
    return plan;
}

Result<Overview> applySiteCheck(const Cluster& cluster, const Plan& plan, const SiteCheck& check,
                                const QStringList& nodes, const Stop& stop)
{
    DECK_LET(answers, applyRun(cluster, plan, {nodes, check.commandLine, check.timeout}, stop));
    QList<NodeHealth> results;
    for (const fanout::Answer& answer : std::as_const(answers)) {
        NodeHealth result = resultOf(check, answer);
        result.time = cluster.clock.now();
        for (const QString& node : answer.nodes)
            results.emplace_back(result).node = node;
    }
    return conclude(cluster, check.key(), results, {checkOf(check)}, {});
}

} // namespace deck::health
