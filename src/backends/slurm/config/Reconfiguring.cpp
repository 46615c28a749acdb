#include "backends/slurm/config/Reconfiguring.h"

#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmFacts.h"
#include "backends/slurm/config/ConfigurationPatch.h"
#include "backends/slurm/config/Reconfigure.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

QString noteOnCopies(const Settings& running, const ConfigurationSources& sources)
{
    if (running["SlurmctldParameters"].contains("enable_configless"))
        return Tr::tr("The controller sends the new file to the nodes that run without a copy of their own.");
    if (sources.isOnShare)
        return Tr::tr("The file is on a shared file system, so the nodes that mount it get the edit too.");
    return Tr::tr("The file is on a local disk of the head node. If nodes hold their own copies, copy it to them and "
                  "reconfigure again. "
                  "Until then they keep the old values, and the controller logs that their slurm.conf differs.");
}

Result<Cautions> weighPatch(const Change& change, FactSet& facts)
{
    const ConfigurationPatch patch = ConfigurationPatch::of(change);
    DECK_LET(sources, readSources(facts, change.setting.object));
    if (checksumOf(sources.files) != change.before)
        return fail(ErrorKind::Stale,
                    Tr::tr("Somebody else is editing slurm.conf, or has just done so. Nothing was changed."));
    Cautions cautions{
        .notes =
            {Tr::tr(
                 "Slurm checks the new file before it replaces the old one. A copy of the old one stays in its folder, "
                 "under a hidden name that ends in “clusterdeck-before-%1”.")
                 .arg(change.before->left(8))},
        .diff = diffOf(sources.files, patch.splices)};
    const Result<QMap<QString, QString>>& configuration = facts.get(runningConfiguration);
    if (patch.isUndo && configuration.failedWith(ErrorKind::SchedulerDown)) {
        cautions.warnings << Tr::tr(
            "The controller does not answer, so only the file is put back. Start slurmctld afterwards.");
        return cautions;
    }
    DECK_TRY(configuration);
    DECK_LET(lists, facts.get(fact::poll));
    DECK_LET(partitions, facts.get(partitionText));
    const Reconfigure edit{ConfigurationText(sources.files), ConfigurationText(spliced(sources.files, patch.splices)),
                           Settings(*configuration), partitions, lists};
    DECK_TRY(weighEditedLines(edit, patch.isUndo, cautions, facts));
    if (patch.reconfigures) {
        DECK_TRY(weighPendingEdit(edit, cautions, facts));
        DECK_TRY(weighRunTimeChanges(edit, cautions, facts));
        cautions.notes << Tr::tr("Then “scontrol reconfigure” runs. If the controller does not show the new values, "
                                 "the old file is put back.");
    } else {
        cautions.warnings << Tr::tr(
            "This takes effect only after a restart of slurmctld. If a node's line changes, its slurmd needs a restart "
            "too: keep that node drained until then. ClusterDeck only writes the file.");
    }
    cautions.notes << noteOnCopies(edit.running, sources);
    return cautions;
}

} // namespace

Result<Cautions> weighConfiguration(const QList<Change>& changes, FactSet& facts)
{
    const auto found =
        std::ranges::find_if(changes, [](const Change& change) { return change.setting.kind == configurationVersion; });
    return found == changes.end() ? Cautions() : weighPatch(*found, facts);
}

} // namespace deck::slurm
