#include "backends/pbs/PbsCommands.h"

#include "backends/pbs/PbsLimits.h"
#include "backends/pbs/PbsNodes.h"
#include "backends/pbs/PbsProbes.h"
#include "backends/pbs/PbsQueries.h"
#include "base/HostList.h"
#include "model/JobEdit.h"
#include "model/ReservationValue.h"

namespace deck::pbs {
namespace {

// $0 is a reservation's name or id, and $1 starts pbs_rdel. The other arguments are a command that makes the new
// reservation: pbs_ralter accepts new times for a maintenance reservation, and then keeps the old ones.
constexpr auto replaceReservation = R"sh(listed=$(pbs_rstat -f) || exit
id=$(echo "$listed" | awk -v name="$0" '$1 == "Resv" { id = $3; short = id; sub(/\..*/, "", short) }
    $1 == "Reserve_Name" && ($3 == name || short == name) { print id }')
runner=$1
shift
"$@" && $runner "$(command -v pbs_rdel)" "$id")sh";

Command privileged(const QStringList& words)
{
    return {.words = words, .privileged = true};
}

Result<Command> nodeCommand(const QList<Change>& alike)
{
    const Change& change = alike.first();
    const QString comment = change.after ? *change.after : standingNoteIn(change.before.value_or(QString()));
    // -c would also declare a dead node to be up.
    if (comment.toUtf8().size() <= longestComment)
        return privileged(QStringList{"pbsnodes", change.after ? "-o" : "-r", "-C", comment} + objectsOf(alike));
    const QChar quote = comment.contains('"') ? '\'' : '"';
    if (comment.contains(quote) || comment.contains('\n'))
        return fail(ErrorKind::Refused,
                    Tr::tr("No command of PBS can give %1 this comment: %2").arg(briefList(objectsOf(alike)), comment));
    return privileged({"qmgr", "-c",
                       QString("set node %1 state %2 offline, comment = %3")
                           .arg(objectsOf(alike).join(','), change.after ? "+=" : "-=", quote + comment + quote)});
}

QStringList editWords(const Change& change)
{
    const QString value = change.after.value_or(QString());
    // Removing the limit would kill a job that has just started. "resc" is an unused resource that cannot be changed
    // while a job runs, so naming it makes the server refuse the whole request in that case.
    if (change.setting.kind == kinds::jobTimeLimit)
        return {"qalter", "-l", value.isEmpty() ? "walltime=,resc=" : "walltime=" + value};
    if (change.setting.kind == kinds::jobPriority)
        return {"qalter", "-p", value};
    if (change.setting.attribute == selectField)
        return {"qalter", "-l", "select=" + value};
    return change.setting.attribute == jobFieldKeys[JobField::Queue] ? QStringList{"qmove", value}
                                                                     : QStringList{"qalter", "-A", value};
}

Result<Command> reservationCommand(const Change& change, bool usesSudo)
{
    const QStringList replacing{"sh", "-c", replaceReservation, change.setting.object, usesSudo ? "sudo -n" : "env"};
    if (!change.after)
        return pbsCommand(replacing + QStringList{"true"});
    const Reservation wanted = reservationIn(*change.after);
    if (!wanted.isMaintenance())
        return fail(ErrorKind::Refused, Tr::tr("On PBS, ClusterDeck books and moves only maintenance reservations."),
                    Tr::tr("For other reservations, use pbs_rsub or pbs_ralter."));
    const auto timeOf = [](const QDateTime& time) { return time.toUTC().toString("yyyyMMddHHmm.ss"); };
    QStringList words{"pbs_rsub", "-N", change.setting.object, "-R", timeOf(wanted.start), "-E", timeOf(wanted.end)};
    if (!wanted.users.isEmpty())
        words << "-U" << wanted.users.join(',');
    DECK_LET(hosts, expandHostList(wanted.nodes));
    words << "--hosts" << hosts;
    // Not through sudo, because PBS refuses root's reservations as it does root's jobs.
    return pbsCommand(change.before ? replacing + words : words);
}

} // namespace

Result<Command> changeCommand(const QList<Change>& alike, bool usesSudo)
{
    const auto& [setting, before, after] = alike.first();
    const Kind kind = setting.kind;
    const QStringList ids = objectsOf(alike);
    if (kind == kinds::nodeOffline)
        return nodeCommand(alike);
    if (kind == kinds::jobHeld)
        return pbsfamily::holdCommand(alike);
    if (kind == kinds::jobError && !after)
        return privileged(QStringList{"qrls", "-h", "s"} + ids);
    if (kind == kinds::jobTimeLimit || kind == kinds::jobField || kind == kinds::jobPriority)
        return privileged(editWords(alike.first()) + ids);
    if ((kind == kinds::jobRun || kind == kinds::jobQueued) && !after) {
        const QStringList force = setting.attribute == byForce ? QStringList{"-W", "force"} : QStringList();
        return privileged(QStringList{kind == kinds::jobRun ? "qrerun" : "qdel"} + force + ids);
    }
    if (kind == kinds::queueSetting && alike.size() == 1)
        return fieldCommand(alike.first());
    if (kind == kinds::probeJob && !after && alike.size() == 1)
        return cancelCommand(setting.object);
    if ((kind == kinds::reservation || kind == kinds::reservationEnd) && alike.size() == 1)
        return reservationCommand(alike.first(), usesSudo);
    return fail(ErrorKind::Refused, Tr::tr("PBS has no safe command for this: %1").arg(describe(alike).join("; ")));
}

} // namespace deck::pbs
