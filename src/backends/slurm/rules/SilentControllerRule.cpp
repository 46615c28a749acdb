#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmRules.h"
#include "backends/slurm/hosts/SlurmHosts.h"
#include "base/HostList.h"
#include "diagnosis/hosts/Verdict.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

struct Controller {
    QString host;
    bool answers = false;
    QString line; ///< Of `scontrol ping`.
};

/// The primary first. None where there is no backup.
Result<QList<Controller>> readControllers(FactSet& facts)
{
    static const QRegularExpression line(R"(^Slurmctld\(\w+\) at (\S+) is (UP|DOWN)$)",
                                         QRegularExpression::MultilineOption);
    DECK_LET(configuration, facts.get(runningConfiguration));
    if (!configuration["SlurmctldHost"].contains(','))
        return QList<Controller>();
    // Its exit status is 1 in some versions when a controller is down.
    DECK_LET(ping, facts.run({"slurm/ping", query({"scontrol", "ping"}), Disclosure::ofProse()}));
    QList<Controller> found;
    for (const auto& match : line.globalMatch(QString::fromUtf8(ping.out)))
        found.append({match.captured(1), match.captured(2) == "UP", match.captured()});
    return found;
}

constexpr Fact<QList<Controller>> controllers{{"controllers", Cost::Controller}, readControllers};

Result<hosts::MaybeVerdict> examineSilentController(FactSet& facts)
{
    DECK_LET(all, facts.get(controllers));
    const auto silent = std::ranges::find(all, false, &Controller::answers);
    if (silent == all.end())
        return std::nullopt;
    DECK_LET(settings, facts.get(effectiveSettings));
    ControllerAddress address{silent->host, silent->host, controllerIn(settings).port};
    for (const QString& entry : settings["SlurmctldHost"].split(',')) {
        if (entry.startsWith(silent->host + '('))
            address.address = entry.section('(', 1).remove(')');
    }
    const hosts::HostLayout layout = controllerLayout(address, settings);
    DECK_LET(host, hosts::examine(facts, "hosts/silent-controller", layout, hosts::Doubt::Suspect));
    return hosts::firstVerdict({hosts::judgeFromOutside(host),
                                hosts::judgeDaemon(host, hosts::Daemon::Role::Controller), hosts::judgeFirewall(host)});
}

constexpr Fact<hosts::MaybeVerdict> verdictOnSilentController{{"silent-controller", Cost::Cheap},
                                                              examineSilentController};

QList<Finding> findSilentControllers(const FactSet& facts)
{
    Finding finding{.severity = Severity::Warning,
                    .advice = Tr::tr("Check that slurmctld runs there, and look at the end of its log.")};
    QStringList silent;
    for (const Controller& controller : facts[controllers]) {
        finding.evidence << controller.line;
        if (!controller.answers)
            silent << controller.host;
    }
    if (silent.isEmpty())
        return {};
    finding.subjects = silent;
    finding.figures = {{"controllers", facts[controllers].size()}, {"silent", silent.size()}};
    finding.summary = (facts[controllers].first().answers
                           ? Tr::tr("The backup controller on %1 does not answer, so it cannot take over.")
                           : Tr::tr("The controller on %1 does not answer, and a backup is in charge."))
                          .arg(briefList(silent));
    if (const hosts::MaybeVerdict* verdict = facts.find(verdictOnSilentController);
        verdict && *verdict && !(*verdict)->cause.isEmpty()) {
        finding.summary += ' ' + Tr::tr("On %1: %2").arg(silent.first(), (*verdict)->cause);
        finding.evidence += (*verdict)->evidence;
        finding.advice = (*verdict)->advice;
    }
    return {finding};
}

} // namespace

Rule silentControllerRule()
{
    return {.id = {"cluster.controller-silent"},
            .description = Tr::tr("One of the Slurm controllers does not answer"),
            .needs = {controllers},
            .helps = {verdictOnSilentController},
            .check = findSilentControllers};
}

} // namespace deck::slurm
