#include "backends/practice/PracticeShell.h"

#include "backends/practice/PracticeActions.h"
#include "backends/practice/PracticeDeferral.h"
#include "backends/practice/PracticeEdits.h"
#include "backends/practice/PracticeGroup.h"
#include "backends/practice/PracticeWorld.h"
#include "base/HostList.h"

#include <QJsonDocument>

namespace deck::practice {
namespace {

CommandOutput runShellLine(const State& state, const QString& line)
{
    if (line == "sweep-check")
        return sweepsAreStarved(state) ? CommandOutput{1, "the sweep got 1 core\n"}
                                       : CommandOutput{0, "the sweep got all its cores\n"};
    if (line == "true" || line == "false")
        return {line == "true" ? 0 : 1};
    if (line.startsWith("exit "))
        return {line.sliced(5).toInt()};
    return {127, {}, Tr::tr("The simulated head node knows only sweep-check, true, false and exit N.").toUtf8()};
}

/// The words are a verb, its object, and the verb's arguments.
void runVerb(State& state, const QStringList& words)
{
    const QString verb = words.value(1);
    const QString object = words.value(2);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (runEdit(state, words) || runAction(state, verb, hostsNamedBy(object), words.value(3)))
        return;
    if (verb == "submit") {
        state.probeJobs.removeIf(
            [&](const auto& job) { return job.value().cancelled || job.value().submitted < now.addSecs(-3600); });
        state.probeJobs[object] = {now, words.value(3).toInt(), hostsNamedBy(words.value(4))};
    } else if (verb == "cancel") {
        state.probeJobs[object].cancelled = true;
    } else if (verb == "set") {
        state.cloud.settings[object + ' ' + words.value(3)] = words.value(4);
    } else if (verb == "unset") {
        state.cloud.settings.remove(object + ' ' + words.value(3));
    } else if (verb == "resize") {
        resizeGroup(state.group, object, words.value(3).toInt());
    } else if (verb == "terminate") {
        terminateInstance(state.group, object);
    } else if (verb == "kill") {
        state.hasStray = false;
    } else if (verb == "clear") {
        if (hostsNamedBy(object).contains(deferredJob))
            releaseDeferredJob(state);
        state.cloud.failedJobs = without(state.cloud.failedJobs, hostsNamedBy(object));
    } else if (verb == "enable" || verb == "disable") {
        state.cloud.disabled =
            without(state.cloud.disabled, hostsNamedBy(object)) + hostsNamedBy(verb == "disable" ? object : QString());
    } else if (verb == "offline") {
        for (const QString& node : hostsNamedBy(object))
            state.offline[node] = {words.value(3), now};
    } else {
        auto& marks = verb == "online" ? state.offline : state.down;
        for (const QString& node : hostsNamedBy(object))
            marks.remove(node);
    }
}

} // namespace

Result<CommandOutput> PracticeShell::run(const Command& command, const Stop&) const
{
    CommandOutput output;
    DECK_TRY(m_file.update([&](State& state) {
        if (command.isShellLine)
            output = runShellLine(state, command.text().simplified());
        else if (command.words.value(1) == "state")
            output.out = QJsonDocument(toJson(state)).toJson();
        else if (command.words.value(1) == "run")
            output.out = runOnNodes(nodesOf(state), command.words.mid(3), command.words[2].simplified());
        else
            runVerb(state, command.words);
    }));
    return output;
}

Result<> PracticeShell::reset() const
{
    DECK_TRY(m_file.update([](State& state) { state = freshState(); }));
    return {};
}

} // namespace deck::practice
