#include "schedulers/UnixFacts.h"

#include "schedulers/NodeCommands.h"
#include "schedulers/NodeProcesses.h"
#include "schedulers/UnixPaths.h"

namespace deck {
namespace {

// The time, then the last 4 MiB. A folder that cannot be entered is not taken for a missing file.
constexpr auto tailScript = R"sh(
folder=$(dirname -- "$1")
if [ ! -e "$1" ] && { [ -x "$folder" ] || [ ! -e "$folder" ]; }; then exit 44; fi
date +%Y-%m-%dT%H:%M:%S%z && tail -c 4194304 -- "$1")sh";

Result<Account> readLogin(FactSet& facts)
{
    DECK_LET(text, facts.text({"unix/login",
                               {{"sh", "-c", R"(id -un; echo "$SHELL")"}},
                               Disclosure{.names = {R"(\A(?<user>.*)\n(?<path>.*))"}}}));
    return Account{text.section('\n', 0, 0), text.section('\n', 1, 1)};
}

Result<HeadNodeClock> readUnixClock(FactSet& facts)
{
    const Query query{"unix/clock", {{"date", "+%s"}}, Disclosure()};
    DECK_LET(output, facts.run(query));
    if (output.exitStatus != 0)
        return fail(plainFailure(query.command, output));
    return HeadNodeClock::toldIn(output, output.out.trimmed().toLongLong());
}

Result<std::optional<RemoteFile>> readUnixLog(FactSet& facts, const LogSource& log)
{
    constexpr int missing = 44;
    const Command command{.words = {"sh", "-c", tailScript, "sh", log.path}, .timeout = 1min};
    DECK_LET(output, facts.run({"unix/log/" + log.role, command, log.disclosure}));
    if (output.exitStatus == missing)
        return std::nullopt;
    if (output.exitStatus != 0)
        return fail(
            ErrorKind::Failed, Tr::tr("%1 cannot be read on the head node: %2").arg(log.path, output.complaint()),
            Tr::tr(
                "Give this account permission to read the file, or copy the file to this computer and open the copy."),
            transcript(command, output));
    const qsizetype lineEnd = output.out.indexOf('\n');
    const QDateTime now = QDateTime::fromString(QString::fromLatin1(output.out.left(lineEnd)), Qt::ISODate);
    return RemoteFile{output.out.mid(lineEnd + 1), now.isValid() ? now : facts.now().toLocalTime()};
}

Result<QList<Process>> readProcesses(FactSet& facts, const Node& node)
{
    const Command command = processes::listCommand(node);
    DECK_LET(output, facts.run({"unix/processes/" + node.name, command}));
    if (output.exitStatus == 0)
        return processes::parse(QString::fromUtf8(output.out));
    Error error = plainFailure(command, output);
    if (error.advice.isEmpty())
        error.advice = Tr::tr("The head node must be able to reach %1 by ssh without any prompt.").arg(node.name);
    return fail(error);
}

} // namespace

constexpr Fact<Account> unixLogin{{"login", Cost::Cheap}, readLogin};

void addUnixReaders(Readers& readers)
{
    readers.add(fact::clock, readUnixClock);
    readers.add(fact::log, readUnixLog);
    addPathReaders(readers);
    readers.add(fact::processes, readProcesses);
    readers.add(fact::loginName, [](FactSet& facts) -> Result<QString> {
        DECK_LET(login, facts.get(unixLogin));
        return login.user;
    });
    readers.add(fact::headNodeName, [](FactSet& facts) -> Result<QString> {
        DECK_LET(name, facts.text({"unix/name", {{"uname", "-n"}}}));
        return name.trimmed();
    });
}

Result<Account> accountAmong(FactSet& facts, const QStringList& managers, const QString& program,
                             const QString& howToJoin)
{
    DECK_LET(login, facts.get(unixLogin));
    Account account = login;
    account.mayChange = account.user == "root" || managers.contains(account.user);
    if (facts.usesSudo()) {
        // Unlike "sudo -l", this tells a rule that asks for a password from one that does not.
        DECK_LET(tried, facts.run({"unix/sudo/" + program,
                                   {.words = {program, "-help"}, .privileged = true, .timeout = 20s}}));
        account.mayChange = !tried.mentions({"sudo:", "Sorry, user", "sudoers"});
    }
    if (account.mayChange == false)
        account.missingRight =
            facts.usesSudo() ? Tr::tr("The account needs a sudo rule that runs %1 without a password.").arg(program)
                             : howToJoin;
    return account;
}

Result<JobOutput> withErrors(Result<JobOutput> output, const Result<JobOutput>& errors)
{
    if (!errors || (output && output->source == errors->source))
        return output;
    if (!output)
        return errors;
    output->errorSource = errors->source;
    output->errorText = errors->text;
    return output;
}

Result<JobOutput> tailOf(FactSet& facts, const QString& path)
{
    // The job's owner chose the path, and it may be a pipe or a device.
    const Command command{.words = {"sh", "-c", R"([ -f "$0" ] && tail -c 16384 -- "$0")", path}, .timeout = 20s};
    DECK_LET(output, facts.run({"unix/job-output", command}));
    if (output.exitStatus == 0)
        return JobOutput{path, QString::fromUtf8(output.out)};
    return fail(ErrorKind::Failed,
                output.err.isEmpty() ? Tr::tr("The head node shows no file %1.").arg(path) : output.complaint(),
                Tr::tr("The job may not have written any output yet, or may write to a place that only the job or its "
                       "owner can see."));
}

Result<QHash<QString, QDateTime>> readUnixBootTimes(FactSet& facts, const QList<Node>& nodes)
{
    DECK_LET(output, facts.run({"unix/boot-times", fanout::commandFor(nodes, "grep '^btime ' /proc/stat", 10s)}));
    return fanout::bootTimesIn(fanout::parse(namesOf(nodes), output.out));
}

} // namespace deck
