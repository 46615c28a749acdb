#include "base/Tr.h"
#include "diagnosis/health/Check.h"

namespace deck::health {
namespace {

enum MountColumn { MountFolder, MountType, MountKind, MountMode };
enum FstabColumn { FstabFolder, FstabMode, FstabIsMounted, FstabNeed };
enum SpaceColumn { BlockSize, Blocks, FreeBlocks, Inodes, FreeInodes };

const Reading& spaceOf(const Look& look, const Row& mount)
{
    return look.reading("space:" + mount.name());
}

void checkHungMounts(Look& look)
{
    for (const Row& mount : look.rows("mounts")) {
        if (spaceOf(look, mount).hangs())
            look.report(Severity::Error,
                        Tr::tr("This %1 file system gives no answer within 8 s.").arg(mount[MountType]), mount.name());
    }
}

void checkStaleMounts(Look& look)
{
    static const QRegularExpression broken(
        "Stale (?:NFS )?file handle|not connected|Input/output error|Host is down|transport endpoint shutdown");
    for (const Row& mount : look.rows("mounts")) {
        const Reading& space = spaceOf(look, mount);
        if (!space.succeeded() && space.lines.value(0).contains(broken))
            look.report(Severity::Error, space.lines.first().section(": ", -1), mount.name());
    }
}

void checkMissingMounts(Look& look)
{
    for (const Row& line : look.rows("fstab")) {
        const bool isOptional = line[FstabNeed] == u"optional";
        if (line[FstabIsMounted] == u"no" && !isOptional)
            look.report(Severity::Error, Tr::tr("The mount is listed in /etc/fstab."), line.name());
        else if (line[FstabIsMounted] == u"yes" && isOptional)
            look.offer("-", line.name());
    }
    const QList<Row>& mounts = look.rows("mounts");
    for (const Row& mount : mounts) {
        if (mount[MountKind] == u"shared" && mount[MountType] != u"fuse")
            look.offer(mount[MountType].toString(), mount.name());
    }
    // Even a node without any shared mount takes part in the comparison.
    if (!mounts.isEmpty())
        look.offer("-");
}

void checkReadOnlyMounts(Look& look)
{
    const QList<Row>& fstab = look.rows("fstab");
    for (const Row& mount : look.rows("mounts")) {
        const auto wantsWriting = [&](const Row& line) {
            return line[FstabFolder] == mount[MountFolder] && line[FstabMode] == u"rw";
        };
        if (mount[MountMode] == u"ro" && std::ranges::any_of(fstab, wantsWriting))
            look.report(Severity::Error, Tr::tr("/etc/fstab mounts it for writing."), mount.name());
    }
}

/// Calls `judge` with the figures of each mount of that sort that can be written.
template <typename Judge>
void forWritableMounts(Look& look, bool isShared, const Judge& judge)
{
    for (const Row& mount : look.rows("mounts")) {
        const QString key = "space:" + mount.name();
        if (mount[MountMode] != u"rw" || (mount[MountKind] != u"local") != isShared)
            continue;
        if (look.reading(key).succeeded() && !look.rows(key).isEmpty())
            judge(mount.name(), look.rows(key).first());
        else if (look.reading(key).lines.value(0).contains("Permission denied") && mount[MountType] != u"fuse")
            look.leaveUnknown(Tr::tr("This account has no permission to access %1.").arg(mount.name()));
    }
}

void checkSpace(Look& look, bool isShared)
{
    constexpr qint64 gibibyte = 1 << 30;
    forWritableMounts(look, isShared, [&](const QString& folder, const Row& space) {
        const qint64 size = space[Blocks].toLongLong() * space[BlockSize].toLongLong();
        const qint64 free = space[FreeBlocks].toLongLong() * space[BlockSize].toLongLong();
        // A running job may fill its scratch space, and free it when it ends.
        const bool mayBeOfJob = !isShared && look.node().coresInUse > 0 && folder != "/" && !folder.startsWith("/var");
        if (size > 0 && free <= size / 20)
            look.report(free <= size / 100 && free < gibibyte && !mayBeOfJob ? Severity::Error : Severity::Warning,
                        Tr::tr("%1 of %2 are free.").arg(formatSize({free >> 20}), formatSize({size >> 20})), folder);
    });
}

void checkInodes(Look& look)
{
    const auto judge = [&](const QString& folder, const Row& space) {
        const qint64 all = space[Inodes].toLongLong();
        const qint64 free = space[FreeInodes].toLongLong();
        // Some file systems add inodes as they need them, and some count none.
        constexpr qint64 plenty = 10'000;
        if (all > 0 && free <= all / 50 && free < plenty &&
            space[FreeBlocks].toLongLong() > space[Blocks].toLongLong() / 20)
            look.report(free == 0 ? Severity::Error : Severity::Warning,
                        Tr::tr("%L1 of %L2 inodes are free.").arg(free).arg(all), folder);
    };
    forWritableMounts(look, false, judge);
    forWritableMounts(look, true, judge);
}

/// The pattern captures the server, and then a word if the line tells of its return.
void checkServers(Look& look, const QRegularExpression& pattern, QStringView type)
{
    const auto isOfType = [&](const QString& line) { return line.contains(type); };
    if (std::ranges::none_of(look.reading("mounts").lines, isOfType))
        return;
    QMap<QString, Event> latest;
    for (const Event& event : look.events(pattern))
        latest[event.match.captured(1)] = event;
    // A soft mount logs no return, so an outage counts only while it is fresh or a mount fails.
    const QList<Row>& mounts = look.rows("mounts");
    const bool doesAMountFail = std::ranges::any_of(mounts, [&](const Row& mount) {
        return mount[MountType].startsWith(type.trimmed()) && !spaceOf(look, mount).succeeded();
    });
    for (const auto& [server, event] : latest.asKeyValueRange()) {
        if (event.match.hasCaptured(2) || (!event.isRecent() && !doesAMountFail))
            continue;
        const Severity ifAllAnswer = event.age < 10min ? Severity::Warning : Severity::Info;
        look.report(doesAMountFail ? Severity::Error : ifAllAnswer, event.text(), server);
    }
}

void checkNfsServers(Look& look)
{
    static const QRegularExpression line(R"(nfs: server (\S+) (?:not responding|(OK)))");
    checkServers(look, line, u" nfs");
}

void checkLustreServers(Look& look)
{
    static const QRegularExpression line(
        R"(Lustre.*?(\S+-(?:OST|MDT)[0-9a-f]{4})-\S+: (?:.*was lost|This client was evicted|(Connection restored)))");
    checkServers(look, line, u" lustre");
}

void checkDiskErrors(Look& look)
{
    // Empty drives and loop devices log such errors on healthy machines.
    static const QRegularExpression error(
        R"((?:I/O|medium) error,? (?:on )?dev (?!fd|sr|loop|nbd)|nvme.*(?:timeout, reset controller|Disabling device|controller is down))");
    static const QRegularExpression sure("medium error|Disabling device");
    const QList<Event> events = look.events(error);
    const bool isSure = std::ranges::any_of(events, [](const Event& event) { return event.message.contains(sure); });
    look.reportLast(isSure ? Severity::Error : Severity::Warning, events);
}

void checkFileSystemErrors(Look& look)
{
    // A loop device is usually a user's container image.
    static const QRegularExpression error(
        R"((?:EXT4-fs error \(device |EXT4-fs \((?=.*Remounting)|XFS \((?=.*(?:Corruption|Shutting down)))(?!loop))");
    look.reportLast(Severity::Error, look.events(error));
}

void checkRaid(Look& look)
{
    if (look.value("raid").isEmpty())
        return;
    if (const QString array = look.value("degraded"); !array.isEmpty())
        look.report(Severity::Warning, "/proc/mdstat: " + array);
}

void checkTemporaryFolder(Look& look)
{
    if (!look.reading("tmp").succeeded())
        return;
    for (const Row& mode : look.rows("tmp")) {
        if (!mode[0].endsWith(u'7') && !mode[0].endsWith(u'3'))
            look.report(Severity::Error, Tr::tr("Its mode is %1.").arg(mode[0]));
    }
}

} // namespace

QList<Check> storageChecks()
{
    using enum Blame;
    return {
        {"mount-hangs", Server, Tr::tr("A mount does not answer"),
         Tr::tr("Check the mount's file server. If other nodes can use the mount, check this node's network, or reboot "
                "the node."),
         checkHungMounts},
        {"mount-stale", Software, Tr::tr("A mount is stale"),
         Tr::tr("Unmount it with “umount -l”, and mount it again."), checkStaleMounts},
        {"mount-missing", Software, Tr::tr("A mount is missing"),
         Tr::tr("Mount the file system. If it was not mounted at boot, make the mount wait for the network."),
         checkMissingMounts, Odd::IfMissing, true},
        {"mount-read-only", Unknown, Tr::tr("A mount has become read-only"),
         Tr::tr("Look for disk errors in the kernel's log before you mount it for writing."), checkReadOnlyMounts},
        {"disk-full", Software, Tr::tr("A local disk is full, or nearly"),
         Tr::tr("Use “du -x” to find what fills the disk. Often it is a log, or files that jobs left behind."),
         [](Look& look) { checkSpace(look, false); }},
        {"share-full", Server, Tr::tr("A shared file system is full, or nearly"),
         Tr::tr("Make room on its file server."), [](Look& look) { checkSpace(look, true); }},
        {"inodes-full", Unknown, Tr::tr("A file system is out of inodes, or nearly"),
         Tr::tr("Use “du -x --inodes” to find the folder that holds the most files."), checkInodes},
        {"nfs-server", Server, Tr::tr("An NFS server has stopped answering"),
         Tr::tr("Check that server's load and network."), checkNfsServers},
        {"lustre-server", Server, Tr::tr("The connection to a Lustre target was lost"),
         Tr::tr("Check that target's server, and the LNet to it."), checkLustreServers},
        {"disk-errors", Hardware, Tr::tr("A disk has I/O errors"),
         Tr::tr("Drain the node, and check that disk with smartctl."), checkDiskErrors},
        {"file-system-errors", Hardware, Tr::tr("A local file system is damaged"),
         Tr::tr("Drain the node, check the disk with smartctl, and repair the file system."), checkFileSystemErrors},
        {"raid-degraded", Hardware, Tr::tr("A RAID array lacks a disk"),
         Tr::tr("Replace the failed disk, unless the array is being rebuilt."), checkRaid},
        {"tmp-closed", Software, Tr::tr("Users cannot write to /tmp"), Tr::tr("Run “chmod 1777 /tmp”."),
         checkTemporaryFolder},
    };
}

} // namespace deck::health
