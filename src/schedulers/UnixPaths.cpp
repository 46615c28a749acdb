#include "schedulers/UnixPaths.h"

#include "base/HostList.h"
#include "facts/JobFacts.h"
#include "schedulers/NodeCommands.h"

#include <QRegularExpression>

namespace deck {
namespace {

// A hung file system is a likely cause of the faults, and must not hold the answer up for long.
constexpr Seconds fileSystemPatience = 20s;

// Sets $as to what runs a command as the user $1, or to "unknown". Only root can act as another user.
constexpr auto actAsUser = R"sh(
cd /
act() {
    as=unknown
    if [ "$(id -un)" = "$1" ]; then as=; fi
    if [ -n "$as" ] && [ "$(id -u)" = 0 ] && command -v setpriv >/dev/null && group=$(id -g -- "$1"); then
        as="setpriv --reuid=$(id -u -- "$1") --regid=$group --init-groups"
    fi
})sh";

// Its arguments are a user, a flag of test(1) and a path, over and over.
constexpr auto pathScript = R"sh(
while [ $# -gt 0 ]; do
    act "$1"
    parent=$3
    until [ -e "$parent" ]; do parent=$(dirname "$parent"); done
    if [ "$as" != unknown ] && $as test "$2" "$3" && $as test -x "$3"; then echo usable
    elif [ -e "$3" ] && [ "$as" = unknown ]; then echo present
    elif [ -e "$3" ]; then echo denied
    elif [ -x "$parent" ]; then echo missing
    else echo unknown
    fi
    shift 3
done)sh";

// Its arguments are a user, a path, and the first and last second in which the job can have written there, then
// the last in which it surely has. The job's
// owner chose the path, so root reads it only with the owner's rights.
constexpr auto outputScript = R"sh(
exec 2>/dev/null
say() { echo "state:$1"; }
deny() { if $owner; then say "$1-denied"; else say unreadable; fi; }
act "$1"
path=$2 owner=true
case $path in '~/'*) path=$(getent passwd "$1" | cut -d : -f 6)/${path#??} ;; esac
if [ "$as" = unknown ]; then as= owner=false; fi
if ! $owner && [ "$(id -u)" = 0 ]; then say unknown; exit; fi
folder=$(dirname -- "$path")
parent=$folder
until [ "$parent" = / ] || $as test -e "$parent"; do parent=$(dirname -- "$parent"); done
if $as test -f "$path"; then
    if ! $as test -r "$path"; then deny file; exit; fi
    written=$($as date -r "$path" +%s)
    if $owner && ! $as test -w "$path"; then say read-only
    elif [ "$written" -lt "$3" ] || [ "$written" -gt "$4" ]; then say of-other-run
    elif [ "$written" -gt "$5" ]; then say written-later
    else say text
    fi
    $as tail -c 8192 -- "$path" | tail -n 20
elif $as test -e "$path"; then say discarded
elif ! $as test -x "$parent"; then deny folder
elif [ "$parent" != "$folder" ]; then say no-folder
elif $owner && ! $as test -w "$folder"; then say folder-denied
else say no-file
fi)sh";

Command scriptCommand(const char* script, const QStringList& arguments)
{
    return {.words = QStringList{"sh", "-c", QString(actAsUser) + script, "sh"} + arguments,
            .timeout = fileSystemPatience};
}

/// What the query's command prints on a node. It fails unless the scheduler has that node, and hears from it.
Result<QString> askNode(FactSet& facts, const QString& name, Query query)
{
    DECK_LET(nodes, facts.get(fact::nodes));
    const auto node =
        std::ranges::find(nodes, shortHostName(name), [](const Node& each) { return shortHostName(each.name); });
    if (node == nodes.end() || !node->responding || node->state == NodeState::PoweredDown)
        return fail(ErrorKind::Failed, Tr::tr("%1 is not up.").arg(name));
    query.command = fanout::commandFor({*node}, query.command.text(), fileSystemPatience);
    DECK_LET(output, facts.bytes(query));
    const fanout::Answer answer = fanout::parse({name}, output).first();
    if (answer.exitStatus != 0)
        return fail(ErrorKind::Failed, Tr::tr("The head node's ssh got no answer from %1.").arg(name));
    return answer.output;
}

Command pathCommand(const QList<PathNeed>& needs)
{
    QStringList arguments;
    for (const PathNeed& need : needs)
        arguments << need.user << (need.use == PathNeed::Use::Write ? "-w" : "-x") << need.path;
    return scriptCommand(pathScript, arguments);
}

/// It passes over what a login prints.
QList<PathState> pathStatesIn(const QString& text, qsizetype count)
{
    static const EnumKeys<PathState> answers{{PathState::Usable, "usable"},
                                             {PathState::Present, "present"},
                                             {PathState::Missing, "missing"},
                                             {PathState::Denied, "denied"},
                                             {PathState::Unknown, "unknown"}};
    QList<PathState> states;
    for (const QString& line : text.split('\n')) {
        if (const std::optional<PathState> state = answers.find(line))
            states << *state;
    }
    states.resize(count, PathState::Unknown);
    return states;
}

Result<QList<PathState>> readPaths(FactSet& facts, const QList<PathNeed>& needs)
{
    DECK_LET(text, facts.text({"unix/paths", pathCommand(needs), Disclosure()}));
    return pathStatesIn(text, needs.size());
}

Result<QList<PathState>> readPathsOnNode(FactSet& facts, const PathsOnNode& paths)
{
    DECK_LET(text,
             askNode(facts, paths.node, {"unix/paths/" + paths.node, pathCommand(paths.needs), Disclosure::ofProse()}));
    return pathStatesIn(text, paths.needs.size());
}

/// From the script's answer, or from what onlyKnownMessages() has left of it. The state is in `onHeadNode`.
OutputEnd parseOutputEnd(const QString& answer)
{
    static const QRegularExpression stateLine(R"(^state:(\S+)( messages:(\S*))?$)",
                                              QRegularExpression::MultilineOption);
    const auto match = stateLine.match(answer);
    OutputEnd end{.onHeadNode = outputStateKeys.find(match.captured(1)).value_or(OutputState::Unknown)};
    if (match.hasCaptured(2)) {
        end.messages = match.captured(3).split(',', Qt::SkipEmptyParts);
    } else if (end.onHeadNode == OutputState::Text || end.onHeadNode == OutputState::ReadOnly) {
        end.text = answer.mid(match.capturedEnd() + 1);
        end.messages = knownMessagesIn(*end.text);
    } else if (end.onHeadNode == OutputState::WrittenLater) {
        end.text = answer.mid(match.capturedEnd() + 1);
    }
    return end;
}

QString onlyKnownMessages(const QString& answer)
{
    const OutputEnd end = parseOutputEnd(answer);
    return QString("state:%1 messages:%2").arg(outputStateKeys[end.onHeadNode], end.messages.join(','));
}

QString onlyKnownMessagesOfNode(const QString& output)
{
    const fanout::Answer answer = fanout::parse({QString()}, output.toUtf8()).first();
    return QString("0 %1\n0 %2\n").arg(onlyKnownMessages(answer.output)).arg(answer.exitStatus.value_or(1));
}

OutputEnd outputEndOf(FactSet& facts, const EndedRun& run, qsizetype stream)
{
    // A file server's clock may be off.
    constexpr qint64 tolerance = Seconds(10min).count();
    const QString key = QString("unix/output/%1/%2").arg(run.job.id.text).arg(stream);
    const Command command = scriptCommand(
        outputScript, {run.job.user, run.outputPaths[stream],
                       QString::number(std::max(run.job.submitted, run.job.started).toSecsSinceEpoch() - tolerance),
                       QString::number(run.job.ended.toSecsSinceEpoch() + tolerance),
                       QString::number(run.job.ended.toSecsSinceEpoch() + 2)});
    OutputEnd end = parseOutputEnd(facts.text({key, command, Disclosure{onlyKnownMessages}}).value_or(QString()));
    end.path = run.outputPaths[stream];
    const bool isMissing = end.onHeadNode == OutputState::NoFile || end.onHeadNode == OutputState::NoFolder ||
                           end.onHeadNode == OutputState::FolderDenied;
    if (!isMissing)
        return end;
    end.node = hostsNamedBy(run.job.nodes).value(0);
    const OutputEnd seenThere = parseOutputEnd(
        askNode(facts, end.node, {key + "/on-node", command, Disclosure{onlyKnownMessagesOfNode}}).value_or(QString()));
    end.onNode = seenThere.onHeadNode;
    end.text = seenThere.text;
    end.messages = seenThere.messages;
    return end;
}

Result<QList<OutputEnd>> readOutputEnds(FactSet& facts, const EndedRun& run)
{
    QList<OutputEnd> ends;
    for (qsizetype stream = 0; stream < run.outputPaths.size(); ++stream) {
        ends << outputEndOf(facts, run, stream);
        // The other stream is likely to be on the same file system, which may hang.
        if (ends.last().onHeadNode == OutputState::Unknown)
            break;
    }
    return ends;
}

} // namespace

void addPathReaders(Readers& readers)
{
    readers.add(fact::paths, readPaths);
    readers.add(fact::pathsOnNode, readPathsOnNode);
    readers.add(fact::outputEnds, readOutputEnds);
}

} // namespace deck
