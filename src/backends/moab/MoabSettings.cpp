#include "backends/moab/MoabSettings.h"

#include "schedulers/pbsfamily/Queues.h"

#include <QRegularExpression>

namespace deck::moab {
namespace {

using limits::Limit;
using limits::Target;

/// What each job that waits in the queue would make of a limit that is for single jobs.
QList<limits::Demand> demandsOn(const QString& name, const QString& queue, const QList<Job>& jobs)
{
    QList<limits::Demand> demands;
    for (const Job& job : jobs) {
        if (job.queue == queue && job.isWaiting())
            demands.append({job.id.text, amountAgainst(name, job)});
    }
    return demands;
}

Target queueTarget(const QString& queue, const Values& values, const QList<Job>& jobs, bool withMoab)
{
    const QStringList truth{"True", "False"};
    Target target{queue,
                  {{.name = "started",
                    .type = Limit::Type::Choice,
                    .help = Tr::tr("Whether the queue's jobs may start"),
                    .choices = truth,
                    .blockingChoice = "False"},
                   {"enabled", Limit::Type::Choice, Tr::tr("Whether the queue accepts jobs"), truth},
                   {"max_running", Limit::Type::Count, Tr::tr("Jobs that run at once")},
                   {"max_user_run", Limit::Type::Count, Tr::tr("Jobs of one user that run at once")},
                   {"max_queuable", Limit::Type::Count, Tr::tr("Jobs that the queue may hold")},
                   {"resources_max.walltime", Limit::Type::Duration, Tr::tr("HH:MM:SS, or seconds")},
                   {"resources_max.nodect", Limit::Type::Count, Tr::tr("Nodes of one job"), {}, 1}}};
    for (Limit& limit : target.limits) {
        limit.mayBeUnset = true;
        limit.value = values.contains(limit.name) ? limit.normal(values[limit.name]) : std::nullopt;
        if (limit.name == "started" || (withMoab && limit.name.startsWith("resources_max")))
            limit.demands = demandsOn(limit.name, queue, jobs);
    }
    return target;
}

} // namespace

double amountAgainst(const QString& limit, const Job& job)
{
    if (limit == "resources_max.walltime")
        return static_cast<double>(job.timeLimit.value_or(0s).count());
    return limit == "resources_max.nodect" ? job.nodeCount : 1;
}

Values parseConfiguration(const QString& text)
{
    static const QRegularExpression version(R"(^#.* version (\S+))", QRegularExpression::MultilineOption);
    static const QRegularExpression line(R"(^([A-Z]\w*)(?:\[0\])?[ \t]+(.*\S))", QRegularExpression::MultilineOption);
    Values values{{"version", version.match(text).captured(1)}};
    for (const auto& match : line.globalMatch(text))
        values[match.captured(1)] = match.captured(2);
    return values;
}

QList<Target> queueTargets(const QMap<QString, Values>& queues, const QList<Job>& jobs, bool withMoab)
{
    QList<Target> targets;
    for (const auto& [name, values] : queues.asKeyValueRange()) {
        targets << queueTarget(name, values, jobs, withMoab);
        if (withMoab)
            targets.last().caution =
                Tr::tr("Torque stores this change permanently. Limits that moab.cfg sets for the class also apply.");
    }
    return targets;
}

Target parameterTarget(const Values& configuration, const QList<Node>& nodes)
{
    Target target{schedulerTarget,
                  {{"NODEMAXLOAD", Limit::Type::Load,
                    Tr::tr("The load at which a node counts as busy, with one decimal; 0 is off")},
                   {"NODEAVAILABILITYPOLICY",
                    Limit::Type::Choice,
                    Tr::tr("Whether allocations, measured use or either make a node full"),
                    {"COMBINED", "DEDICATED", "UTILIZED"}},
                   {"NODEBUSYSTATEDELAYTIME", Limit::Type::Duration,
                    Tr::tr("How far a busy node pushes a job's reservation back")},
                   {"DEFERTIME", Limit::Type::Duration, Tr::tr("The length of a deferral; 0 is off")},
                   {"DEFERCOUNT", Limit::Type::Count, Tr::tr("Deferrals before a batch hold")}},
                  lostAtRestart()};
    Values values = configuration;
    // Beside the policy for all resources, it may list some for single ones.
    static const QRegularExpression generalPolicy(R"((?:^|[ ,])(\w+)(?::\[?DEFAULT\]?)?(?:[ ,]|$))");
    values["NODEAVAILABILITYPOLICY"] = generalPolicy.match(configuration["NODEAVAILABILITYPOLICY"]).captured(1);
    // It is printed only while it is above 0.
    values["NODEBUSYSTATEDELAYTIME"] = configuration.value("NODEBUSYSTATEDELAYTIME", "0");
    for (Limit& limit : target.limits)
        limit.value = limit.normal(values[limit.name]);
    for (const Node& node : nodes) {
        if (node.load && !node.down)
            target.limits[0].demands.append({node.name, *node.load});
    }
    // A value in a form that is not known here could not be put back.
    target.limits.removeIf([](const Limit& limit) { return !limit.value; });
    return target;
}

QList<Shortage> runLimitsOn(const Job& job, const std::optional<QString>& queue, const Values& settings,
                            const QList<Job>& jobs)
{
    QList<Shortage> shortages;
    for (const QString& name : runLimits) {
        const bool isOfUser = name == "max_user_run";
        QList<Job> running = jobs;
        running.removeIf([&](const Job& other) {
            return other.state != JobState::Running || (queue && other.queue != queue) ||
                   (isOfUser && other.user != job.user);
        });
        const int allowed = settings[name].toInt();
        if (!settings.contains(name) || running.size() < allowed)
            continue;
        shortages.append({.scope = isOfUser ? Shortage::Scope::User : Shortage::Scope::All,
                          .source = queue ? Tr::tr("queue %1").arg(*queue) : Tr::tr("the cluster"),
                          .setting = queue ? name + '=' + settings[name] : serverLimitText(name, settings),
                          .unit = Shortage::Unit::Jobs,
                          .allowed = static_cast<double>(allowed),
                          .wanted = 1,
                          .inUse = static_cast<double>(running.size()),
                          .holders = idsOfJobs(running)});
        if (queue)
            shortages.last().remedies = {
                Remedy::raising(Remedy::Action::EditQueue, *queue, {.name = name, .least = running.size() + 1})};
    }
    return shortages;
}

QString serverLimitText(const QString& name, const Values& server)
{
    return Tr::tr("%1 of the server").arg(name + '=' + server[name]);
}

QString lostAtRestart()
{
    return Tr::tr("Moab forgets this when it restarts. To keep it, set the same in moab.cfg.");
}

Command settingCommand(const Change& change)
{
    const auto& [setting, before, after] = change;
    if (setting.object == schedulerTarget)
        return {.words = {"mschedctl", "-m", "config", setting.attribute, after.value_or(QString())},
                .privileged = true};
    return pbsfamily::qmgrCommand("queue " + setting.object, setting.attribute, after);
}

} // namespace deck::moab
