#include "backends/slurm/hosts/OutageVerdict.h"

#include "backends/slurm/hosts/Munge.h"
#include "backends/slurm/hosts/SlurmHosts.h"
#include "diagnosis/hosts/Examinations.h"

namespace deck::slurm {
namespace {

using hosts::MaybeVerdict;
using hosts::Verdict;

Verdict unreadableConfiguration(const QString& complaint, FactSet& facts)
{
    static const QRegularExpression unknownKey(R"(unrecognized key: (\w+))");
    const ConfigurationFile file = facts.get(slurmConfOfHead).value_or(ConfigurationFile());
    const QString key = unknownKey.match(complaint).captured(1);
    const QString line = key.isEmpty() ? QString() : file.lines.filter(key).value(0);
    return {
        .cause =
            line.isEmpty()
                ? Tr::tr("No Slurm command can run, because slurm.conf has an error.")
                : Tr::tr(
                      "No Slurm command can run, because this version of Slurm does not know the key %1 in slurm.conf.")
                      .arg(key),
        .evidence = line.isEmpty() ? QStringList() : QStringList{Tr::tr("slurm.conf has: %1").arg(line)},
        .advice =
            Tr::tr("Correct slurm.conf before any daemon is restarted or reconfigured, or that daemon will stop too.")};
}

Result<MaybeVerdict> missingConfiguration(FactSet& facts)
{
    constexpr auto findDeadLink =
        R"sh(for file in "$SLURM_CONF" /etc/slurm/slurm.conf /etc/slurm /etc/slurm-llnl/slurm.conf /usr/local/etc/slurm.conf; do
    if [ -L "$file" ] && [ ! -e "$file" ]; then printf 'link=%s\ntarget=%s\n' "$file" "$(readlink "$file")";
    break; fi
done)sh";
    DECK_LET(readings, hosts::run(facts, {.key = "slurm/dead-link", .there = {{"link", findDeadLink}}}));
    const hosts::Reading link = readings["link"];
    if (!link.value("link").isEmpty())
        return Verdict{
            .cause =
                Tr::tr("No Slurm command can run on the head node, because %1 is a link to %2, which does not exist.")
                    .arg(link.value("link"), link.value("target")),
            .advice = Tr::tr(
                "Mount or restore the link's target, or correct the link. The controller itself may be working.")};
    return Verdict{.cause = Tr::tr("No Slurm command can run on the head node, because it has no slurm.conf, "
                                   "and DNS names no controller to get one from."),
                   .advice = Tr::tr("Mount or copy the cluster's slurm.conf there, or set SLURM_CONF in the cluster's "
                                    "set-up line. The controller itself may be working.")};
}

} // namespace

Result<MaybeVerdict> judgeSlurmOutage(FactSet& facts)
{
    if (!facts.outage())
        return std::nullopt;
    const Error outage = facts.outage().value_or(Error());
    if (outage.message.contains("Unable to process configuration file"))
        return unreadableConfiguration(outage.message, facts);
    if (outage.message.contains("configuration source"))
        return missingConfiguration(facts);
    DECK_LET(settings, facts.get(effectiveSettings));
    if (outage.message.contains("munge", Qt::CaseInsensitive) || outage.message.contains("authentication")) {
        hosts::HostLayout head = slurmHost({}, {});
        addMunge(head, settings);
        DECK_LET(state, hosts::examine(facts, "hosts/head-node", head, hosts::Doubt::None));
        if (MaybeVerdict verdict = judgeMunge(state)) {
            verdict->cause = Tr::tr("The fault is on the head node.") + ' ' + verdict->cause;
            return verdict;
        }
    }
    DECK_LET(ofController, hosts::judgeController(facts));
    DECK_LET(servers, facts.get(fact::servers));
    const hosts::HostState& host = servers.first();
    MaybeVerdict ofMunge = judgeMunge(host);
    if (ofMunge && ofController && host.daemons.value(0).runs == false) {
        ofController->cause += ' ' + ofMunge->cause;
        ofController->advice = ofMunge->advice + ' ' + ofController->advice;
        return ofController;
    }
    if (ofMunge)
        ofMunge->cause = Tr::tr("The controller is on %1. %2").arg(host.label(), ofMunge->cause);
    return ofMunge ? ofMunge : ofController;
}

} // namespace deck::slurm
