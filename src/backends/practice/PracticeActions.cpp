#include "backends/practice/PracticeActions.h"

#include "base/HostList.h"

namespace deck::practice {

bool runAction(State& state, const QString& verb, const QStringList& objects, const QString& value)
{
    if (!QStringList{"hold", "release", "requeue", "delete", "switch", "nice"}.contains(verb))
        return false;
    for (const QString& object : objects) {
        if (verb == "nice")
            state.nice[object] = value.toInt();
        else if (verb == "switch")
            state.queueStates[object] = value;
        else if (verb == "release")
            state.lastActions[object] = "requeue";
        else
            state.lastActions[object] = verb;
    }
    return true;
}

QList<Job> afterActions(const State& state, const QList<Job>& jobs)
{
    const auto isTouched = [&](const Job& task) { return state.lastActions.contains(task.id.text); };
    QList<Job> result;
    for (const Job& job : jobs) {
        const QList<Job> tasks = state.lastActions.isEmpty() ? QList<Job>() : expandArrays({job});
        const QList<Job> parts = std::ranges::any_of(tasks, isTouched) ? tasks : QList{job};
        for (Job task : parts) {
            const QString action = state.lastActions.value(task.id.text);
            task.held |= action == "hold";
            task.waitsForNodes &= !task.held;
            if (!action.isEmpty() && task.state == JobState::Running) {
                task.state = JobState::Pending;
                task.schedulerState = "pending";
                task.nodes.clear();
                task.started = {};
                task.runTime = {};
            }
            if (action != "delete")
                result << task;
        }
    }
    return result;
}

void observeActions(Observations& observations, const State& state, const QList<Job>& jobs, const QList<Queue>& queues)
{
    for (const Job& task : expandArrays(jobs)) {
        if (!task.isWaiting())
            continue;
        observations[{kinds::jobHeld, task.id.text}] = {task.held ? SettingValue(heldByAdministrator) : std::nullopt};
        observations[{kinds::jobNice, task.id.text}] = {QString::number(state.nice.value(task.id.text))};
    }
    for (const Queue& queue : queues)
        observations[{kinds::queueSwitch, queue.name}] = {queue.schedulerState};
}

QByteArray runOnNodes(const QList<Node>& nodes, const QStringList& names, const QString& line)
{
    const QStringList sorted = sortedNaturally(names);
    QString output;
    for (const Node& node : nodes) {
        if (!sorted.contains(node.name))
            continue;
        QStringList answer{Tr::tr("The simulated nodes know only hostname, nproc and uname -r."), "127"};
        if (node.down)
            answer = {"ssh: No route to host", "255"};
        else if (line == "hostname" || line == "nproc")
            answer = {line == "nproc" ? QString::number(node.cores) : node.name, "0"};
        else if (line == "uname -r")
            answer = {node.gpus > 0 ? "6.1.0-18-amd64" : "6.1.0-21-amd64", "0"};
        for (const QString& text : std::as_const(answer))
            output += QString::number(sorted.indexOf(node.name)) + ' ' + text + '\n';
    }
    return output.toUtf8();
}

} // namespace deck::practice
