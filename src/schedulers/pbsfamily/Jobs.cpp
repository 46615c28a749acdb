#include "schedulers/pbsfamily/Jobs.h"

#include "schedulers/UnixFacts.h"

#include <QRegularExpression>

namespace deck::pbsfamily {

std::optional<JobId> arrayOf(const JobId& id)
{
    return id.text.endsWith(']') ? std::optional(JobId{id.text.section('[', 0, 0) + "[]"}) : std::nullopt;
}

bool waitsForOtherJobs(const QString& depend)
{
    static const QRegularExpression waiting(R"((?:^|,)(?:after\w*|on|runone|sync\w+):)");
    return depend.contains(waiting);
}

Result<bool> hidesOtherJobs(FactSet& facts, const Values& server)
{
    if (server["query_other_jobs"] == "True")
        return false;
    DECK_LET(login, facts.get(unixLogin));
    return login.user != "root" && !managersOf(server).contains(login.user);
}

SettingValue holdAmong(const QString& holdTypes, const QString& kind, bool isHeldByServer)
{
    if (kind.isEmpty() || !holdTypes.contains(kind.front()) || (kind == "system" && isHeldByServer))
        return std::nullopt;
    return kind == "user" ? heldByUser : heldByAdministrator;
}

Command holdCommand(const QList<Change>& alike)
{
    const Change& change = alike.first();
    return {.words =
                QStringList{change.after ? "qhold" : "qrls", "-h", change.setting.attribute.left(1)} + objectsOf(alike),
            .privileged = true};
}

Command submitCommand(const ProbeJob& job, const QStringList& options, const QString& pbsdsh)
{
    // pbsdsh exits with 0 whatever its tasks did, and even if it could not start one. The job gets the highest status
    // of its tasks instead, or 1 if a task is missing. A status over 255 is that of a signal.
    constexpr auto judge = "/task [0-9a-fA-Fx]* exit status [0-9]+$/ { missing--; status = $NF > 255 ? 1 : $NF + 0; "
                           "if (status > worst) worst = status } END { exit worst ? worst : missing > 0 }";
    const QString everywhere =
        QString("%1 /bin/sh -c %2 2>&1 | awk -v missing=%3 '%4'")
            .arg(pbsdsh, quoteForPosix(job.commandLine), QString::number(job.nodes.size()), judge);
    QStringList words{"sh", "-c", R"(printf '%s\n' "$0" | "$@")", job.onEveryNode ? everywhere : job.commandLine};
    words += {"qsub", "-N", job.name, "-j", "oe", "-m", "n", "-S", "/bin/sh"};
    words += {"-l", QString("walltime=%1").arg(job.timeLimit.count())};
    if (!job.queue.isEmpty())
        words += {"-q", job.queue};
    return {words + options};
}

Result<JobOutput> spooledOutput(FactSet& facts, const QString& host, const QString& home, const QString& name)
{
    const Command onNode{{"sh", "-c", "f=" + home + R"(/spool/$0; [ -f "$f" ] && tail -c 16384 -- "$f")", name}};
    Query query{"pbs/spooled-output",
                {.words = {"ssh", "-n", "-o", "BatchMode=yes", "-o", "ConnectTimeout=10", "--", host, onNode.text()},
                 .timeout = 20s}};
    Result<QString> text = facts.text(query);
    query.command.privileged = true;
    if (text.failedWith(ErrorKind::Failed) && facts.usesSudo())
        text = facts.text(query);
    DECK_TRY(text);
    return JobOutput{Tr::tr("%1, in the spool of %2").arg(name, host), *text};
}

} // namespace deck::pbsfamily
