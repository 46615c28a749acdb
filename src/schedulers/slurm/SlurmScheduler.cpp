#include "schedulers/slurm/SlurmScheduler.h"

#include "schedulers/slurm/SlurmCommands.h"
#include "schedulers/slurm/SlurmJobs.h"
#include "schedulers/slurm/SlurmNodes.h"
#include "schedulers/slurm/SlurmQueues.h"
#include "schedulers/slurm/SlurmText.h"

#include <QRegularExpression>

namespace deck::slurm {

Result<SchedulerInfo> SlurmScheduler::info(const Stop& stop)
{
    static const QRegularExpression line(R"(^(\w+) += (.*)$)", QRegularExpression::MultilineOption);
    static const QRegularExpression scheduling(
        "^(Scheduler(Type|Parameters)|SelectType.*|Preempt(Type|Mode)|Priority(Type|Flags)|TopologyPlugin|"
        "JobSubmitPlugins|MaxArraySize|MaxJobCount|ReturnToService|Prolog|Epilog|HealthCheckProgram)$");
    DECK_LET(text, ask({"scontrol", "show", "config"}, stop));
    SchedulerInfo found{.product = "Slurm"};
    for (const auto& match : line.globalMatch(text)) {
        const QString key = match.captured(1);
        const QString value = unlessPlaceholder(match.capturedView(2)).toString();
        if (key == "SLURM_VERSION")
            found.version = value;
        else if (key == "ClusterName")
            found.clusterName = value;
        else if (!value.isEmpty() && scheduling.match(key).hasMatch())
            found.settings[key] = value;
    }
    if (found.version.isEmpty())
        return unreadable("scontrol", text);
    return found;
}

Result<QList<Node>> SlurmScheduler::nodes(const Stop& stop)
{
    DECK_LET(text, ask({"scontrol", "--all", "--details", "show", "node"}, stop));
    return parseNodes(text);
}

Result<QList<Job>> SlurmScheduler::jobs(const Stop& stop)
{
    const QString separator = randomSeparator();
    DECK_LET(text, ask({"squeue", "--all", "--noheader", "--format=" + jobFormat(separator)}, stop));
    return parseJobs(text, separator);
}

Result<QList<Queue>> SlurmScheduler::queues(const Stop& stop)
{
    DECK_LET(text, ask({"scontrol", "--all", "--oneliner", "show", "partition"}, stop));
    return parsePartitions(text);
}

Result<QList<Reservation>> SlurmScheduler::reservations(const Stop& stop)
{
    DECK_LET(text, ask({"scontrol", "--oneliner", "show", "reservation"}, stop));
    return parseReservations(text);
}

Result<Observations> SlurmScheduler::observe(const QList<Setting>& settings, const Stop& stop)
{
    QStringList jobNames;
    for (const Setting& setting : settings) {
        if (setting.aspect == Aspect::ProbeJob)
            jobNames << setting.object;
    }
    DECK_LET(observations, jobNames.isEmpty() ? Observations() : observeProbeJobs(jobNames, stop));
    DECK_LET(allNodes, jobNames.size() == settings.size() ? QList<Node>() : nodes(stop));
    for (const Node& node : allNodes)
        observeNode(observations, node);
    return observations;
}

Result<Observations> SlurmScheduler::observeProbeJobs(const QStringList& names, const Stop& stop)
{
    DECK_LET(text, ask({"squeue", "--all", "--noheader", "--states=all", "--name=" + names.join(','), "--format=%T %j"},
                       stop));
    Observations observations;
    for (const QString& name : names)
        observations[{Aspect::ProbeJob, name}] = {};
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        Observation& observation = observations[{Aspect::ProbeJob, line.section(' ', 1)}];
        const JobState state = parseJobState(line.section(' ', 0, 0));
        if (state == JobState::Completing)
            observation.settling = true;
        else if (state != JobState::Completed && state != JobState::Failed && state != JobState::Cancelled)
            observation.value = "";
    }
    return observations;
}

Result<Command> SlurmScheduler::commandFor(const QList<Change>& alike) const
{
    return changeCommand(alike);
}

Command SlurmScheduler::commandFor(const ProbeJob& job) const
{
    return submitCommand(job);
}

Result<QStringList> SlurmScheduler::preemptingQueues(const Stop& stop)
{
    DECK_LET(configuration, info(stop));
    DECK_LET(text, ask({"scontrol", "--all", "--oneliner", "show", "partition"}, stop));
    return parsePreemptingPartitions(text, configuration.settings.value("PreemptType"));
}

Result<std::optional<ProbeJobStatus>> SlurmScheduler::probeJobStatus(const QString& name, const Stop& stop)
{
    DECK_LET(
        text,
        ask({"squeue", "--all", "--noheader", "--states=all", "--name=" + name, "--Format=" + probeJobFormat()}, stop));
    return parseProbeJob(text);
}

Result<CommandOutput> SlurmScheduler::send(const Command& command, const Stop& stop)
{
    return m_shell.run(command, stop);
}

Error SlurmScheduler::explainFailure(const Command& command, const CommandOutput& output) const
{
    const QString complaint = output.complaint();
    const auto says = [&](auto... phrases) { return (complaint.contains(phrases, Qt::CaseInsensitive) || ...); };
    Error error{ErrorKind::Failed,
                Tr::tr("%1 failed: %2").arg(command.words.first(), complaint),
                {},
                transcript(command, output)};
    if (says("Unable to contact slurm controller", "Socket timed out", "Zero Bytes", "Connection refused")) {
        error.kind = ErrorKind::SchedulerDown;
        error.message = Tr::tr("The Slurm controller does not answer: %1").arg(complaint);
        error.advice = Tr::tr("Check that slurmctld is running, with “scontrol ping” on the head node.");
    } else if (says("sudo:")) {
        error.advice = Tr::tr("This account needs a sudo rule that runs %1 without a password.").arg(command.words[0]);
    } else if (says("Invalid user id", "permission denied")) {
        error.advice = Tr::tr("Changing nodes needs root, the Slurm user or an accounting administrator. Connect as "
                              "one, or set the cluster up to use sudo.");
    } else if (output.exitStatus == 127) {
        error.advice =
            Tr::tr("If Slurm is not on the PATH, give the cluster a set-up line such as “module load slurm”.");
    }
    return error;
}

Result<QString> SlurmScheduler::ask(const QStringList& words, const Stop& stop)
{
    const Command command = query(words);
    DECK_LET(output, m_shell.run(command, stop));
    if (output.exitStatus != 0)
        return fail(explainFailure(command, output));
    return QString::fromUtf8(output.out);
}

} // namespace deck::slurm
