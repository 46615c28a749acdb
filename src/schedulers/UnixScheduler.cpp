#include "schedulers/UnixScheduler.h"
#include "schedulers/NodeCommands.h"
#include "schedulers/NodeProcesses.h"

namespace deck {
namespace {

// Its arguments are a user, a flag of test(1) and a path, over and over. Only root can ask as another user.
constexpr auto pathScript = R"sh(
while [ $# -gt 0 ]; do
    as=unknown
    if [ "$(id -un)" = "$1" ]; then as=; fi
    if [ -n "$as" ] && [ "$(id -u)" = 0 ] && command -v setpriv >/dev/null && group=$(id -g -- "$1"); then
        as="setpriv --reuid=$(id -u -- "$1") --regid=$group --init-groups"
    fi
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

// The time, then the last 4 MiB. A folder that cannot be entered is not taken for a missing file.
constexpr auto tailScript = R"sh(
folder=$(dirname -- "$1")
if [ ! -e "$1" ] && { [ -x "$folder" ] || [ ! -e "$folder" ]; }; then exit 44; fi
date +%Y-%m-%dT%H:%M:%S%z && tail -c 4194304 -- "$1")sh";

} // namespace

Result<Account> UnixScheduler::account(const Stop& stop)
{
    DECK_LET(text, read({{"sh", "-c", R"(id -un; echo "$SHELL")"}}, stop));
    return Account{text.section('\n', 0, 0), text.section('\n', 1, 1)};
}

Result<Account> UnixScheduler::accountAmong(const QStringList& managers, const QString& program,
                                            const QString& howToJoin, const Stop& stop)
{
    DECK_LET(found, UnixScheduler::account(stop));
    found.mayChange = found.user == "root" || managers.contains(found.user);
    if (m_shell.usesSudo()) {
        // Unlike "sudo -l", this tells a rule that asks for a password from one that does not.
        DECK_LET(tried, m_shell.run({.words = {program, "-help"}, .privileged = true, .timeout = 20s}, stop));
        found.mayChange = !tried.mentions({"sudo:", "Sorry, user", "sudoers"});
    }
    if (found.mayChange == false)
        found.missingRight = m_shell.usesSudo()
                                 ? Tr::tr("It needs a sudo rule that runs %1 without a password.").arg(program)
                                 : howToJoin;
    return found;
}

Result<QList<PathState>> UnixScheduler::inspectPaths(const QList<PathNeed>& needs, const Stop& stop)
{
    static const EnumKeys<PathState> answers{{PathState::Usable, "usable"},
                                             {PathState::Present, "present"},
                                             {PathState::Missing, "missing"},
                                             {PathState::Denied, "denied"}};
    // A hung file system is a likely cause of the faults, and must not hold the answer up for long.
    Command command{.words = {"sh", "-c", pathScript, "sh"}, .timeout = 20s};
    for (const PathNeed& need : needs)
        command.words << need.user << (need.use == PathNeed::Use::Write ? "-w" : "-x") << need.path;
    DECK_LET(text, read(command, stop));
    const QStringList lines = text.split('\n');
    QList<PathState> states;
    for (qsizetype index = 0; index < needs.size(); ++index)
        states << answers.find(lines.value(index)).value_or(PathState::Unknown);
    return states;
}

Result<std::optional<RemoteFile>> UnixScheduler::readLog(const QString& path, const Stop& stop)
{
    constexpr int missing = 44;
    const Command command{.words = {"sh", "-c", tailScript, "sh", path}, .timeout = 1min};
    DECK_LET(output, m_shell.run(command, stop));
    if (output.exitStatus == missing)
        return std::nullopt;
    if (output.exitStatus != 0)
        return fail(ErrorKind::Failed, Tr::tr("%1 cannot be read on the head node: %2").arg(path, output.complaint()),
                    Tr::tr("Let this account read it, or copy it here and open the copy."),
                    transcript(command, output));
    const qsizetype lineEnd = output.out.indexOf('\n');
    const QDateTime now = QDateTime::fromString(QString::fromLatin1(output.out.left(lineEnd)), Qt::ISODate);
    return RemoteFile{output.out.mid(lineEnd + 1), now.isValid() ? now : QDateTime::currentDateTime()};
}

Result<QDateTime> UnixScheduler::clockTime(const Stop& stop)
{
    DECK_LET(text, read({{"date", "+%s"}}, stop));
    return QDateTime::fromSecsSinceEpoch(text.trimmed().toLongLong(), Qt::UTC);
}

Result<QList<Process>> UnixScheduler::processesOn(const Node& node, const Stop& stop)
{
    const Command command = processes::listCommand(node);
    DECK_LET(output, m_shell.run(command, stop));
    if (output.exitStatus == 0)
        return processes::parse(QString::fromUtf8(output.out));
    Error error = plainFailure(command, output);
    if (error.advice.isEmpty())
        error.advice = Tr::tr("The head node must reach %1 by ssh without a question.").arg(node.name);
    return fail(error);
}

Result<Command> UnixScheduler::commandToEnd(const Node& node, const Process& process, bool force) const
{
    return processes::endCommand(node, process, force);
}

Result<Command> UnixScheduler::commandToRun(const QList<Node>& nodes, const QString& line, Seconds timeout) const
{
    return fanout::commandFor(nodes, line, timeout);
}

Result<JobOutput> UnixScheduler::tailOf(const QString& path, const Stop& stop) const
{
    // The job's owner chose the path, and it may be a pipe or a device.
    const Command command{.words = {"sh", "-c", R"([ -f "$0" ] && tail -c 16384 -- "$0")", path}, .timeout = 20s};
    DECK_LET(output, m_shell.run(command, stop));
    if (output.exitStatus == 0)
        return JobOutput{path, QString::fromUtf8(output.out)};
    return fail(ErrorKind::Failed,
                output.err.isEmpty() ? Tr::tr("The head node shows no file %1.").arg(path) : output.complaint(),
                Tr::tr("The job may not have written yet, or may write where only it or its owner can see."));
}

Result<CommandOutput> UnixScheduler::send(const Command& command, const Stop& stop)
{
    return m_shell.run(command, stop);
}

Result<QString> readOutput(const PosixShell& shell, const Controllable& owner, const Command& command, const Stop& stop)
{
    DECK_LET(output, shell.run(command, stop));
    if (output.exitStatus != 0)
        return fail(owner.explainFailure(command, output));
    return QString::fromUtf8(output.out);
}

} // namespace deck
