#include "base/HostList.h"
#include "base/Text.h"
#include "cli/Json.h"
#include "cli/Verbs.h"
#include "procedures/errors/Clearing.h"

namespace deck::cli {
namespace {

struct ErrorOptions {
    QString cluster;
    QStringList jobs;
    bool all = false;
    std::optional<Seconds> watch;
    bool noWatch = false;
    Consent consent;
};

QString paragraphOf(const errors::FaultGroup& group)
{
    const Fault& fault = group.first();
    QStringList lines{fault.host.isEmpty() ? group.summary() : Tr::tr("%1 (on %2)").arg(group.summary(), fault.host),
                      briefList(group.subjects()), Tr::tr("The scheduler says: %1").arg(fault.message)};
    if (!group.finding.isEmpty())
        lines << group.finding;
    if (group.isClearedOnlyIfPicked())
        lines << Tr::tr("--all skips these jobs. To clear them, give their ids.");
    for (QString& line : lines)
        line = oneLine(line);
    return lines.join("\n    ");
}

Result<> listErrors(Context& context, const ErrorOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(groups, errors::review(cluster, context.console.stop));
    if (!options.jobs.isEmpty()) {
        DECK_LET(picked, errors::pickSubjects(cluster, groups, options.jobs, context.console.stop));
        for (errors::FaultGroup& group : groups)
            group.faults.removeIf([&](const Fault& fault) { return !picked.contains(fault.subject()); });
        groups.removeIf([](const errors::FaultGroup& group) { return group.faults.isEmpty(); });
    }
    context.reply["errors"] = toJson(groups);
    if (context.console.json)
        return {};
    QStringList paragraphs;
    for (const errors::FaultGroup& group : groups)
        paragraphs << paragraphOf(group);
    context.console.say(groups.isEmpty() ? Tr::tr("Nothing is in error.") : paragraphs.join("\n\n"));
    return {};
}

Result<> clearErrors(Context& context, const ErrorOptions& options)
{
    if (options.all != options.jobs.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Name the jobs, or give --all."));
    const Stop& stop = context.console.stop;
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(groups, errors::review(cluster, stop));
    DECK_LET(subjects,
             options.all ? errors::allSubjects(groups) : errors::pickSubjects(cluster, groups, options.jobs, stop));
    DECK_LET(plan, errors::planClearing(cluster, groups, subjects));
    DECK_TRY(context.carryOut(cluster, plan, options.consent));
    if (options.consent.dryRun)
        return {};

    const Seconds duration = options.noWatch ? 0s : options.watch.value_or(errors::defaultWatch);
    if (duration > 0s && !plan.steps.isEmpty())
        context.console.say(
            Tr::tr("Watching for up to %1. Ctrl-C stops the watching only.").arg(formatDuration(duration)));
    DECK_LET(aftermath, errors::watch(
                            cluster, plan, duration, [](const errors::Aftermath&) {}, stop));
    context.reply["cleared"] = toJson(subjects);
    context.reply["ran"] = toJson(aftermath.ran);
    QJsonArray ended;
    for (const FinishedJob& job : aftermath.ended)
        ended << QJsonObject{
            {"id", job.id.text}, {"state", jobStateKeys[job.state]}, {"exit_status", orNull(job.exitStatus)}};
    context.reply["ended"] = ended;
    context.reply["waiting"] = toJson(aftermath.waiting);
    context.reply["failed_again"] = toJson(aftermath.failedAgain);
    for (const QString& line : aftermath.lines())
        context.console.say(line);
    if (!aftermath.failedAgain.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("Cleared, but failed again: %1").arg(briefList(aftermath.failedAgain)),
                    Tr::tr("Remove the cause before you clear them again."));
    return {};
}

} // namespace

void addErrorsVerb(Syntax& root)
{
    Syntax group = root.group("errors", Tr::tr("List and clear jobs and queues in error"));
    const auto add = [&](const char* name, const QString& help, auto* run) {
        auto added = group.clusterVerb(name, help, run);
        added.first.optional("JOB", added.second.jobs, Tr::tr("Jobs, tasks or queue instances"));
        added.first.flag("--all", added.second.all,
                         Tr::tr("Everything in error; “clear” still skips jobs that must be named explicitly"));
        return added;
    };
    add("list", Tr::tr("Group the errors by cause, and check whether each cause still exists"), listErrors);
    auto [clear, options] = add("clear", Tr::tr("Clear the errors, and watch whether they return"), clearErrors);
    clear.option("--watch", options.watch, Tr::tr("How long to wait for the jobs to start (30s)"));
    clear.flag("--no-watch", options.noWatch, Tr::tr("Check the result once, without waiting"));
    options.consent.addTo(clear);
}

} // namespace deck::cli
