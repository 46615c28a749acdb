#include "transport/PosixShell.h"

namespace deck {
namespace {

// bash where there is one, because set-up lines and probes are usually written for it.
constexpr auto launcher = "sh -c 'command -v bash >/dev/null && exec bash -s; exec sh -s'";

// Printed on both streams just before the command, to part its output from that of start-up files.
constexpr QByteArrayView startMarker = "--clusterdeck-output--\n";

// Ends the command if its input closes first: at a deadline, on cancelling, or when the workstation is gone. SSH's own
// signal request would not do, because sshd ignores it for root.
constexpr auto watchdog = R"(( (trap '' TERM; read -r _ <&3; kill -0 $$ && for signal in TERM KILL; do
    pkill -$signal -s $$; kill -$signal -$$ || kill -$signal $$; sleep 2; done) >/dev/null 2>&1 & ); exec 3<&-)";

bool dropPreamble(QByteArray& stream)
{
    const qsizetype position = stream.indexOf(startMarker);
    if (position >= 0)
        stream.remove(0, position + startMarker.size());
    return position >= 0;
}

} // namespace

PosixShell::PosixShell(std::shared_ptr<Transport> transport, const ClusterProfile& profile)
    : m_transport(std::move(transport)), m_setupLine(profile.setupLine), m_sudo(profile.sudo)
{
}

Result<CommandOutput> PosixShell::run(const Command& command, const Stop& stop) const
{
    Transport::Request request{launcher, script(command).toUtf8(), command.timeout, true};
    if (command.watcher) {
        request.watcher = [&](QByteArrayView output) {
            if (const qsizetype position = output.indexOf(startMarker); position >= 0)
                command.watcher(output.sliced(position + startMarker.size()));
        };
    }
    Result<CommandOutput> output = m_transport->execute(request, stop);
    if (!output) {
        if (output.error().details.isEmpty())
            output.error().details = "$ " + command.text();
        return output;
    }
    if (!dropPreamble(output->out)) {
        return fail(ErrorKind::Failed,
                    Tr::tr("The head node's shell stopped before the command: %1")
                        .arg(output->complaint().isEmpty() ? Tr::tr("exit status %1").arg(output->exitStatus)
                                                           : output->complaint()),
                    m_setupLine.isEmpty() ? Tr::tr("Check that this account has a Unix shell.")
                                          : Tr::tr("Check the cluster's set-up line."),
                    transcript(command, *output));
    }
    dropPreamble(output->err);
    return output;
}

QString PosixShell::script(const Command& command) const
{
    // The shell reads up to the closing brace before it runs anything, so a cut connection runs no half of a command.
    QStringList lines{"{", watchdog};
    // Only a login shell knows this function.
    if (m_setupLine.contains("module "))
        lines << "command -v module >/dev/null || . /etc/profile >/dev/null 2>&1";
    if (!m_setupLine.isEmpty())
        lines << "eval " + quoteForPosix(m_setupLine) + " || exit";
    if (const QStringList& prefixes = command.environment.droppedPrefixes; !prefixes.isEmpty()) {
        lines << R"(for name in $(env | sed -n 's/^\([A-Z][A-Z0-9_]*\)=.*/\1/p'); do case $name in )" +
                     prefixes.join("*|") + R"(*) unset "$name";; esac; done)";
    }
    // Messages and numbers as ClusterDeck reads them, in the login's character set.
    if (!command.isShellLine)
        lines
            << R"(export LC_CTYPE="${LC_ALL:-${LC_CTYPE:-${LANG:-C}}}" LANG=C; unset LANGUAGE LC_ALL LC_MESSAGES LC_NUMERIC LC_TIME)";
    for (const auto& [name, value] : command.environment.set.asKeyValueRange())
        lines << "export " + name + '=' + quoteForPosix(value);
    const QString echoMarker = "echo " + QString::fromLatin1(startMarker.chopped(1));
    lines << echoMarker << echoMarker + " >&2" << invocation(command) << "} 3<&0 </dev/null\n";
    return lines.join('\n');
}

QString PosixShell::invocation(const Command& command) const
{
    // A syntax error gives 126, "cannot be run", so that it is not taken for the line's own verdict.
    if (command.isShellLine)
        return QString(R"("$0" -n -c -- %1 || exit 126; exec "$0" -c -- %1)").arg(quoteForPosix(command.text()));
    if (!command.privileged || !m_sudo)
        return "exec " + command.text();

    // sudo has its own PATH and environment, and its rules usually name the program, which rules out `sudo env`.
    const QString program = quoteForPosix(command.words.first());
    QStringList words{"exec sudo -n"};
    for (const QString& name : command.environment.keptUnderSudo)
        words << QString("${%1:+--preserve-env=%1}").arg(name);
    words << QString(R"sh(-- "$(command -v %1 || echo %1)")sh").arg(program) << Command{command.words.mid(1)}.text();
    return words.join(' ');
}

} // namespace deck
