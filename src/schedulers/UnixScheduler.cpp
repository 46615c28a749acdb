#include "schedulers/UnixScheduler.h"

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

} // namespace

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

Result<CommandOutput> UnixScheduler::send(const Command& command, const Stop& stop)
{
    return m_shell.run(command, stop);
}

Result<QString> UnixScheduler::read(const Command& command, const Stop& stop)
{
    DECK_LET(output, m_shell.run(command, stop));
    if (output.exitStatus != 0)
        return fail(explainFailure(command, output));
    return QString::fromUtf8(output.out);
}

Error UnixScheduler::plainFailure(const Command& command, const CommandOutput& output)
{
    const QString& program = command.words.first();
    Error error{
        ErrorKind::Failed, Tr::tr("%1 failed: %2").arg(program, output.complaint()), {}, transcript(command, output)};
    if (output.complaint().contains("sudo:"))
        error.advice = Tr::tr("This account needs a sudo rule that runs %1 without a password.").arg(program);
    else if (output.exitStatus == 127)
        error.advice =
            Tr::tr("If %1 is not on the PATH, give the cluster a set-up line that puts it there.").arg(program);
    return error;
}

} // namespace deck
