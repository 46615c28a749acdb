#include "base/Tr.h"
#include "diagnosis/health/Check.h"
#include "diagnosis/hosts/Verdict.h"

namespace deck::health {
namespace {

enum BlockedColumn { BlockedPid = 1, BlockedSwitches, BlockedIsKilled, BlockedProgram };
enum BusyColumn { BusyPid = 1, BusySeconds, BusyPercent, BusyUid, BusyProgram };

QList<Row> processesOfKind(Look& look, QStringView kind)
{
    QList<Row> rows = look.rows("processes");
    rows.removeIf([&](const Row& row) { return row[0] != kind; });
    if (look.reading("processes").succeeded())
        look.pass();
    return rows;
}

/// A firewall or a refused login says nothing about a node that answers the scheduler.
void checkReach(Look& look)
{

    const Sample& sample = look.sample();
    if (sample.isComplete || sample.ranOutOfTime)
        look.pass();
    else if (sample.isSilent && (!sample.node.responding || sample.node.down))
        look.report(Severity::Error, sample.complaint);
    else
        look.leaveUnknown(
            Tr::tr("The head node cannot run the check there: %1").arg(sample.complaint.section(": ", -1)));
}

void checkLogin(Look& look)
{
    if (look.sample().isComplete)
        look.pass();
    else if (look.sample().ranOutOfTime)
        look.report(Severity::Warning, look.sample().readings.isEmpty()
                                           ? Tr::tr("The login took more than a minute, so the check did not start.")
                                           : Tr::tr("The check began, and did not end within a minute."));
}

void checkDaemon(Look& look)
{
    const Sample& sample = look.sample();
    if (sample.daemon.isEmpty() || sample.node.starting)
        return;
    const QList<Row> programs = processesOfKind(look, u"program");
    const auto own = std::ranges::find_if(programs, [&](const Row& program) { return program[1] == sample.daemon; });
    // Other users' processes may be hidden, but not their ports.
    const bool listens =
        look.value("listening").contains(QString(" %1").arg(sample.daemonPort, 4, 16, QChar('0')), Qt::CaseInsensitive);
    if (own == programs.end() && !listens)
        look.report(Severity::Error, Tr::tr("No process is named %1, and nothing listens on port %2.")
                                         .arg(sample.daemon)
                                         .arg(sample.daemonPort));
    else if (own != programs.end() && (*own)[2].startsWith(u'T') && !sample.sharesHost)
        look.report(Severity::Error, Tr::tr("%1 has been stopped by a signal.").arg(sample.daemon));
}

void checkWindowsServices(Look& look)
{
    for (const Row& service : look.rows("services")) {
        if (service[1] != u"Running")
            look.report(Severity::Error, service[1].toString(), service.name());
    }
}

void checkMunge(Look& look)
{
    constexpr int notInstalled = 127;
    const Reading& munge = look.reading("munge");
    if (munge.succeeded())
        look.pass();
    else if (munge.status && munge.status != notInstalled)
        look.report(Severity::Error, Tr::tr("“munge -n” fails there."));
}

void checkMungeKey(Look& look)
{
    // munged looks at a credential's age and owner only after it has accepted the key.
    constexpr int invalid = 14;
    constexpr int lastAfterKey = 18;
    const int status = look.reading("munge-key").status.value_or(-1);
    if (status == invalid)
        look.report(Severity::Error, Tr::tr("munged rejects a credential from the head node as invalid."));
    else if (status == 0 || (status > invalid && status <= lastAfterKey))
        look.pass();
}

void checkClock(Look& look)
{
    const Seconds lead = look.sample().clockLead;
    if (!look.sample().isComplete)
        return;
    look.pass();
    // Credentials of munge and Kerberos last 5 minutes.
    if (std::chrono::abs(lead) > 30s)
        look.report(std::chrono::abs(lead) > 5min ? Severity::Error : Severity::Warning, hosts::clockSentence(lead));
}

void checkTimeSource(Look& look)
{
    if (!look.rows("time-source").isEmpty() && look.reading("time-source").lines.first().contains("Not synchronised"))
        look.report(Severity::Warning, "chronyc: " + look.reading("time-source").lines.first().simplified());
}

void checkNameService(Look& look)
{
    for (const char* key : {"lookup", "user", "controller"}) {
        const Reading& lookUp = look.reading(key);
        if (lookUp.hangs()) {
            look.report(Severity::Error, Tr::tr("getent gives no answer within 8 s."));
            return;
        }
        if (lookUp.status)
            look.pass();
    }
}

void checkUser(Look& look)
{
    // Some sites tell a node of a user only with that user's job, so only the odd one out counts.
    constexpr int notFound = 2;
    const Reading& user = look.reading("user");
    if (user.succeeded() || user.status == notFound) {
        look.pass();
        look.offer(user.succeeded() ? "uid " + user.lines.value(0) : "-", look.sample().user);
    }
}

void checkControllerName(Look& look)
{
    constexpr int notFound = 2;
    const Reading& lookUp = look.reading("controller");
    if (lookUp.succeeded())
        look.pass();
    else if (lookUp.status == notFound)
        look.report(look.node().responding ? Severity::Warning : Severity::Error, {});
}

void checkServices(Look& look)
{
    const QList<Row> programs = processesOfKind(look, u"program");
    for (const Row& program : programs) {
        if (program[1] != look.sample().daemon)
            look.offer("-", program[1].toString());
    }
    // An account that sees not even the scheduler's daemon cannot tell.
    if (!programs.isEmpty())
        look.offer("-");
}

void reportKills(Look& look, const QRegularExpression& pattern, Severity severity)
{
    if (const QList<Event> kills = look.events(pattern); !kills.isEmpty() && kills.last().isRecent())
        look.reportLast(severity, kills);
}

void checkNodeOutOfMemory(Look& look)
{
    static const QRegularExpression kill("^Out of memory: Kill");
    reportKills(look, kill, Severity::Warning);
}

void checkJobOutOfMemory(Look& look)
{
    static const QRegularExpression kill("Memory cgroup out of memory: Kill");
    reportKills(look, kill, Severity::Info);
}

bool runsNoJob(const Look& look)
{
    const Node& node = look.node();
    return node.cores > 0 && node.coresInUse == 0 && !node.completing && !look.sample().sharesHost;
}

void checkFreeMemory(Look& look)
{
    // Sites set huge pages and caches aside, so it takes nearly all.
    if (!runsNoJob(look) || look.ageOfListing() > 1min)
        return;
    const qint64 all = look.value("MemTotal").toLongLong();
    const QString available = look.value("MemAvailable");
    if (!available.isEmpty() && available.toLongLong() < all / 10)
        look.report(
            Severity::Warning,
            Tr::tr("%1 of %2 are free.").arg(formatSize({available.toLongLong() / 1024}), formatSize({all / 1024})));
}

/// The process is older than the list in which the node had no job.
void checkStrays(Look& look)
{
    if (!runsNoJob(look))
        return;
    for (const Row& busy : processesOfKind(look, u"busy")) {
        if (const Seconds age(busy[BusySeconds].toLongLong()); age > look.ageOfListing() + 1min)
            look.report(Severity::Warning, Tr::tr("Process %1 (%2) of uid %3 has used %4% of a CPU for %5.")
                                               .arg(busy[BusyPid], busy[BusyProgram], busy[BusyUid], busy[BusyPercent],
                                                    formatDuration(age)));
    }
}

void checkBlocked(Look& look)
{
    constexpr Seconds tooLong = 4min;
    for (const Row& blocked : processesOfKind(look, u"blocked")) {
        const Seconds time =
            look.standstill("process " + blocked[BlockedPid].toString(), blocked[BlockedSwitches].toLongLong());
        if (time >= tooLong && blocked[BlockedIsKilled] != u"1")
            look.report(Severity::Warning,
                        Tr::tr("Process %1 (%2) has not run for at least %3.")
                            .arg(blocked[BlockedPid], blocked[BlockedProgram], formatDuration(time)));
    }
}

void checkUnkillable(Look& look)
{
    for (const Row& blocked : processesOfKind(look, u"blocked")) {
        // These two are what is left of a probe that hangs, which is a finding of its own.
        if (blocked[BlockedIsKilled] == u"1" && blocked[BlockedProgram] != u"stat" &&
            blocked[BlockedProgram] != u"nvidia-smi")
            look.report(Severity::Warning,
                        Tr::tr("Process %1 (%2) has been sent SIGKILL, and still waits in the kernel.")
                            .arg(blocked[BlockedPid], blocked[BlockedProgram]));
    }
}

void checkHungTasks(Look& look)
{
    // Those two are probes, whose hanging is a finding of its own.
    static const QRegularExpression hung("task (?!stat:|nvidia-smi:).* blocked for more than");
    reportKills(look, hung, Severity::Warning);
}

void checkLockups(Look& look)
{
    static const QRegularExpression lockup("soft lockup");
    const QList<Event> events = look.events(lockup);
    // One comes of pausing a virtual machine too.
    look.reportLast(events.size() > 1 ? Severity::Warning : Severity::Info, events);
}

void checkKernelBugs(Look& look)
{
    static const QRegularExpression bug("Oops: |kernel BUG at");
    if (const QList<Event> events = look.events(bug); !events.isEmpty())
        look.report(Severity::Warning, events.last().text());
}

void checkOpenFiles(Look& look)
{
    const QStringList figures = look.value("files").split('\t');
    const double most = figures.value(2).toDouble();
    if (most > 0 && figures[0].toDouble() > 0.95 * most)
        look.report(Severity::Error, Tr::tr("%1 files are open, and fs.file-max is %2.").arg(figures[0], figures[2]));
}

/// NHC may drain or resume the node, so it is never run: its log and its drain tell what it found.
void checkNhc(Look& look)
{
    const QString logged = look.rows("nhc").isEmpty() ? QString() : look.reading("nhc").lines.first();
    if (look.node().reason.startsWith("NHC: "))
        look.report(Severity::Error, look.node().reason);
    else if (logged.contains("Health check failed"))
        look.report(Severity::Warning, Tr::tr("Within the last hour, NHC logged: %1").arg(logged.simplified()));
}

} // namespace

QList<Check> systemChecks()
{
    using enum Blame;
    const QString blocked =
        Tr::tr("Look for a mount or a device that hangs. If you cannot unblock it, drain the node and reboot it.");
    return {
        {unreachableKey, Unknown, Tr::tr("The node does not answer the head node"),
         Tr::tr("Check its power, console and network."), checkReach},
        {hungLoginKey, Unknown, Tr::tr("A login hangs"),
         Tr::tr("On the node's console, look for a mount that hangs, such as the home folder or a folder on the PATH."),
         checkLogin},
        {"daemon", Software, Tr::tr("The scheduler's daemon does not run"),
         Tr::tr("Read the end of its log, and start it."), checkDaemon},
        {"service-stopped", Software, Tr::tr("A service of HPC Pack does not run"),
         Tr::tr("Look at the node's event log, and start the service."), checkWindowsServices},
        {"munge", Software, Tr::tr("munged does not answer"),
         Tr::tr("Check the owner and mode of its key, and start munged."), checkMunge},
        {"munge-key", Software, Tr::tr("The munge key differs from the head node's"),
         Tr::tr("Copy the cluster's key there, and restart munged and slurmd."), checkMungeKey},
        {"clock", Software, Tr::tr("The clock differs from the head node's"),
         Tr::tr("Correct the clock that is wrong, and check its time service."), checkClock},
        {"time-source", Server, Tr::tr("The clock is not synchronized with a time server"),
         Tr::tr("See “chronyc sources” for the servers that do not answer."), checkTimeSource},
        {"name-service", Server, Tr::tr("Looking up a user or a host hangs"),
         Tr::tr("Check the LDAP, NIS and DNS servers, and sssd on the node."), checkNameService},
        {"user-differs", Software, Tr::tr("A job's owner is unknown, or has a different uid than on similar nodes"),
         Tr::tr("Compare “id USER” with the head node's, and check sssd or /etc/passwd on the node."), checkUser,
         Odd::IfDifferent},
        {"controller-name", Software, Tr::tr("The controller's name cannot be resolved"),
         Tr::tr("Add the name to /etc/hosts on the node, or fix its DNS."), checkControllerName},
        {"service-missing", Software, Tr::tr("A service that runs on similar nodes is not running"),
         Tr::tr("Start it, and enable it at boot."), checkServices, Odd::IfMissing},
        {"kernel-version", Software, Tr::tr("The kernel differs from that of similar nodes"),
         Tr::tr("Boot the same kernel as on similar nodes, unless an update is in progress."),
         [](Look& look) { look.offer(look.value("kernel")); }, Odd::IfDifferent},
        {"system-version", Software, Tr::tr("The operating system differs from that of similar nodes"),
         Tr::tr("Install the version that the similar nodes have."),
         [](Look& look) { look.offer(look.value("system")); }, Odd::IfDifferent},
        {"hpc-pack-version", Software, Tr::tr("HPC Pack's version differs from that of similar nodes"),
         Tr::tr("Install the version that the similar nodes have."),
         [](Look& look) { look.offer(look.value("hpc_pack")); }, Odd::IfDifferent},
        {"out-of-memory", Software, Tr::tr("The whole node has run out of memory"),
         Tr::tr("Check that its daemons survived, and confine jobs to the memory that they ask for."),
         checkNodeOutOfMemory},
        {"job-out-of-memory", Application, Tr::tr("A job was killed at its own memory limit"),
         Tr::tr("The job's owner can ask for more memory. The node needs nothing."), checkJobOutOfMemory},
        {"memory-taken", Software, Tr::tr("Nearly all memory is in use, although no job runs"),
         Tr::tr("Look for files in /dev/shm, and for processes that jobs left behind."), checkFreeMemory},
        {straysKey, Application, Tr::tr("A user's process is busy, although no job runs"),
         Tr::tr("Ask its owner, or end the process."), checkStrays},
        {"process-blocked", Unknown, Tr::tr("A process has been waiting for a device or a server since the last check"),
         blocked, checkBlocked},
        {"process-unkillable", Unknown, Tr::tr("A process cannot be killed"), blocked, checkUnkillable},
        {"hung-task", Unknown, Tr::tr("The kernel has reported a blocked process"), blocked, checkHungTasks},
        {"soft-lockup", Software, Tr::tr("A CPU has been stuck in the kernel"),
         Tr::tr("If it happens again, drain the node and reboot it."), checkLockups},
        {"kernel-bug", Software, Tr::tr("The kernel or a driver has crashed"), Tr::tr("Drain the node and reboot it."),
         checkKernelBugs},
        {"open-files", Software, Tr::tr("The system's table of open files is full, or nearly"),
         Tr::tr("Use lsof to find the process that keeps the files open, or raise fs.file-max."), checkOpenFiles},
        {"nhc", Unknown, Tr::tr("The site's Node Health Check fails"),
         Tr::tr("Fix the problem that NHC reports. If NHC drained the node, NHC then resumes it."), checkNhc},
    };
}

} // namespace deck::health
