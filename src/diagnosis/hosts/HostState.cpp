#include "diagnosis/hosts/HostState.h"

#include "facts/Facts.h"

namespace deck::hosts {
namespace {

constexpr qint64 logBytes = 1 << 20;

// A process in another network namespace is a container's, and serves another cluster.
constexpr auto listDaemon = R"sh(
[ -e /proc/1 ] && command -v pgrep >/dev/null && echo sees=all
for pid in $(pgrep -x "$names"); do
    network=$(readlink /proc/$pid/ns/net 2>/dev/null)
    [ -z "$network" ] || [ "$network" = "$(readlink /proc/self/ns/net)" ] || continue
    ps -o stat= -p $pid | sed -n 's/^ *\([^Z ]\).*/state=\1/p'
done
if [ "$port" != 0 ] && sockets=$(ss -Hltnp "sport = :$port"); then
    echo "listens=${sockets:+yes}"
    echo "$sockets" | sed -n '1s/.*users:(("\([^"]*\)".*/holder=\1/p'
    echo ports=seen
fi
ls /lib/systemd/system/$unit.service /etc/systemd/system/$unit.service 2>/dev/null | grep -q . && echo service=yes
ls /etc/systemd/system/*.wants/$unit.service /etc/rc[235].d/S*$unit 2>/dev/null | grep -q . && echo enabled=yes
for program in $(echo "$names" | tr '|' ' '); do command -v "$program" >/dev/null && echo installed=yes; done
[ ! -d /run/systemd/system ] || systemctl show -p ConditionResult -p ConditionTimestamp -p Result "$unit" 2>/dev/null
if [ -n "$log" ]; then
    written=$(stat -Lc %Y -- "$log" "$log"[./-][0-9]* 2>/dev/null | sort -n | tail -n 1)
    echo "log_written=$written"
    [ -n "$written" ] || [ ! -x "$(dirname -- "$log")" ] || echo log=absent
fi
echo "up_seconds=$(ps -o etimes= -p 1 | tr -d ' ')")sh";

// An earlier df that still hangs is answer enough. Only a disk that is all but full is searched for what fills it.
constexpr auto measureDisk = R"sh(
ps -C df -o etimes=,args= | awk -v path="$path" '$1 > 7 && $NF == path { hangs = 1 } END { exit !hangs }' && exit 124
df -Pk -- "$path" >/dev/null 2>&1
there=$path
until [ -e "$there" ]; do there=$(dirname -- "$there"); done
[ "$there" = "$path" ] || [ ! -x "$there" ] || echo "absent=$([ "$there" = "$(dirname -- "$path")" ] && echo file || echo folder)"
stat -Lc 'owner=%U
mode=%a' -- "$there"
if [ "$writer" = "$(id -un)" ]; then
    [ -w "$there" ] || echo denied=yes
elif [ -n "$writer" ] && [ "$(id -u)" = 0 ] && command -v setpriv >/dev/null && group=$(id -g -- "$writer"); then
    setpriv --reuid="$(id -u -- "$writer")" --regid="$group" --init-groups test -w "$there" || echo denied=yes
fi
set -- $(stat -fc '%S %b %a %c %d' -- "$there")
mount=$(stat -Lc %m -- "$there")
printf 'mount=%s\nsize=%s\nfree=%s\ninodes=%s\nfree_inodes=%s\n' "$mount" $(($2 * $1 / 1024)) $(($3 * $1 / 1024)) "$4" "$5"
findmnt -no OPTIONS -T "$there" | tail -n 1 | grep -q '^ro' && echo read_only=yes
if [ "$4" -gt 0 ] && [ "$5" = 0 ]; then
    timeout 4 du -xS --inodes -- "$mount" 2>/dev/null | sort -rn | head -n 3 | sed 's/^/files /'
elif [ $(($3 * 33)) -lt "$2" ] && [ $(($3 * $1)) -lt 1073741824 ]; then
    { timeout 2 du -xaSk -- "$([ -d "$there" ] && echo "$there" || dirname -- "$there")"; timeout 3 du -xSk -- "$mount"; } 2>/dev/null |
        sort -rn | uniq | head -n 3 | sed 's/^/kib /'
fi
exit 0)sh";

QList<Probe> probesFor(const HostLayout& layout, bool usesSudo)
{
    QList<Probe> probes{clockProbe()};
    for (const Daemon& daemon : layout.daemons) {
        const QString settings =
            daemon.variables() + " port=" + QString::number(daemon.port) + " log=" + quoteForPosix(daemon.logPath);
        probes << Probe{"daemon:" + daemon.name, settings + listDaemon};
        probes.append({"log:" + daemon.name,
                       logProbe(daemon, notableLinesFilter(layout.notableLines), logBytes, usesSudo),
                       logExcerpt(layout)});
    }
    for (const Place& place : layout.places)
        probes.append({"disk:" + place.setting,
                       "path=" + quoteForPosix(place.path) + " writer=" + quoteForPosix(place.writer) + measureDisk});
    return probes + layout.probes;
}

DaemonState daemonIn(const Readings& readings, const Daemon& daemon, const HostLayout& layout, const QDateTime& now)
{
    const Reading reading = readings["daemon:" + daemon.name];
    DaemonState state{.daemon = daemon,
                      .isFrozen = reading.value("state").compare("T", Qt::CaseInsensitive) == 0,
                      .isDisabled = !reading.value("service").isEmpty() && reading.value("enabled").isEmpty(),
                      .log = logIn(readings["log:" + daemon.name], daemon, layout, now)};
    const qint64 written = reading.value("log_written").toLongLong();
    const qint64 uptime = reading.value("up_seconds").toLongLong();
    state.isSilentSinceBoot = written > 0 && uptime > 0 && written < now.toSecsSinceEpoch() - uptime;
    state.seemsAbsent =
        reading.succeeded() && reading.value("installed").isEmpty() && written == 0 && state.log.lines.isEmpty();
    state.lacksLog = reading.value("log") == "absent" && state.log.lines.isEmpty();
    state.wasSkipped = reading.value("ConditionResult") == "no" && !reading.value("ConditionTimestamp").isEmpty();
    state.wasKilledForMemory = reading.value("Result") == "oom-kill";
    const QString holder = reading.value("holder");
    const bool hasProcess = !reading.value("state").isEmpty();
    // A daemon in a container listens through a proxy, so another holder counts only beside the daemon's own complaint.
    if (!hasProcess && !holder.isEmpty() &&
        state.log.latestFault().value_or(LogGroup()).last.message.contains("in use"))
        state.portHolder = holder;
    if (!reading.value("ports").isEmpty())
        state.listens = !reading.value("listens").isEmpty() && state.portHolder.isEmpty();
    if (hasProcess || state.listens == true)
        state.runs = true;
    else if (!reading.value("sees").isEmpty() || state.listens == false)
        state.runs = false;
    return state;
}

QStringList largestIn(const Reading& reading)
{
    static const QRegularExpression entry(R"(^(kib|files) (\d+)\s+(.*)$)", QRegularExpression::MultilineOption);
    QStringList entries;
    for (const auto& match : entry.globalMatch(reading.text)) {
        const qint64 amount = match.capturedView(2).toLongLong();
        if (match.captured(1) == "files")
            entries << Tr::tr("%1 holds %Ln file(s).", nullptr, static_cast<int>(amount)).arg(match.captured(3));
        else if (amount >= 512 && !reading.text.contains(QRegularExpression(
                                      R"(kib \d+\s+)" + QRegularExpression::escape(match.captured(3) + '/'))))
            entries << Tr::tr("%1 takes %2.").arg(match.captured(3), formatSize({(amount + 512) / 1024}));
    }
    return entries;
}

Disk::State conditionOf(const Disk& disk, const Reading& reading)
{
    // Less than a state file or a job's script takes.
    constexpr qint64 noRoomKib = 64;
    constexpr qint64 littleRoomKib = 1 << 20;
    const QString absent = reading.value("absent");
    if (reading.timedOut())
        return Disk::State::Hung;
    if (disk.sizeKib == 0)
        return Disk::State::Unknown;
    if (!reading.value("read_only").isEmpty())
        return Disk::State::ReadOnly;
    if (disk.freeKib < noRoomKib)
        return Disk::State::Full;
    if (disk.inodes > 0 && reading.value("free_inodes") == "0")
        return Disk::State::NoInodes;
    if (absent == "folder" || (disk.place.isVital && !absent.isEmpty()))
        return Disk::State::Missing;
    if (!reading.value("denied").isEmpty())
        return Disk::State::Denied;
    return disk.freeKib < littleRoomKib && disk.freeKib * 33 < disk.sizeKib ? Disk::State::NearlyFull
                                                                            : Disk::State::Usable;
}

Disk diskIn(const Reading& reading, const Place& place)
{
    Disk disk{.place = place,
              .mount = reading.value("mount"),
              .sizeKib = reading.value("size").toLongLong(),
              .freeKib = reading.value("free").toLongLong(),
              .inodes = reading.value("inodes").toLongLong(),
              .owner = reading.value("owner"),
              .mode = reading.value("mode"),
              .largest = largestIn(reading)};
    disk.state = conditionOf(disk, reading);
    return disk;
}

Result<QList<HostState>> readServers(FactSet& facts)
{
    DECK_LET(layouts, facts.get(fact::serverLayouts));
    QList<HostState> states;
    for (const HostLayout& layout : layouts) {
        DECK_LET(state, examine(facts, "hosts/server/" + QString::number(states.size()), layout,
                                facts.outage() ? Doubt::Suspect : Doubt::None));
        if (!state.wasEntered())
            facts.addGap(Tr::tr("Not checked: the daemons, logs and disks of %1, which this account cannot reach by "
                                "ssh from the head node. %2")
                             .arg(state.label(), state.readings[sshKey].text.simplified()));
        // The other logs matter only once their daemon has failed.
        const DaemonState* controller = state.daemon(Daemon::Role::Controller);
        if (controller && !controller->log.obstacle.isEmpty())
            facts.addGap(
                Tr::tr("Not checked: the controller's log, which is the only record of refused submissions. %1")
                    .arg(controller->log.obstacle));
        states << state;
    }
    return states;
}

} // namespace

bool HostState::resolves() const
{
    constexpr int notFound = 2;
    return readings["address"].status != notFound;
}

Seconds HostState::clockLead() const
{
    const qint64 before = readings["head-clock-before"].text.toLongLong();
    const qint64 after = readings["head-clock-after"].text.toLongLong();
    if (!wasEntered() || before == 0 || after < before)
        return 0s;
    const qint64 own = now.toSecsSinceEpoch();
    return Seconds(own - std::clamp(own, before, after));
}

const DaemonState* HostState::daemon(Daemon::Role role) const
{
    const auto found =
        std::ranges::find_if(daemons, [role](const DaemonState& one) { return one.daemon.role == role; });
    return found == daemons.end() ? nullptr : &*found;
}

QString HostState::label() const
{
    return layout.name.isEmpty() ? Tr::tr("the head node") : layout.name;
}

Result<HostState> examine(FactSet& facts, const QString& key, const HostLayout& layout, Doubt doubt)
{
    Visit visit{.key = key,
                .host = layout.target(),

                .there = probesFor(layout, facts.usesSudo()),

                .carried = layout.carried};
    visit.carried["head_clock"] = R"sh("$(date +%s)")sh";
    visit.there << Probe{"head-clock-before", "echo $head_clock"};
    visit.after << Probe{"head-clock-after", "date +%s"};
    if (const int port = layout.daemons.value(0).port; doubt == Doubt::Suspect && port > 0 && !visit.host.isEmpty()) {
        visit.after << Probe{"address", Command{{"getent", "ahosts", visit.host}}.text()};
        visit.after << Probe{"address-of-name", Command{{"getent", "ahosts", layout.name}}.text()};
        visit.after << Probe{"port", connectionTest(visit.host, port)};
    }
    DECK_LET(readings, run(facts, visit));
    return stateIn(readings, layout);
}

HostState stateIn(const Readings& readings, const HostLayout& layout)
{
    HostState state{.layout = layout, .readings = readings, .now = timeIn(readings)};
    if (!state.wasEntered())
        return state;
    for (const Daemon& daemon : layout.daemons)
        state.daemons << daemonIn(readings, daemon, layout, state.now);
    for (const Place& place : layout.places)
        state.disks << diskIn(readings["disk:" + place.setting], place);
    return state;
}

Probe clockProbe()
{
    // Daemons log in the host's zone, and not in the login's.
    return {"clock", "unset TZ; date +%Y-%m-%dT%H:%M:%S%z"};
}

QDateTime timeIn(const Readings& readings)
{
    return QDateTime::fromString(readings["clock"].text, Qt::ISODate);
}

} // namespace deck::hosts

namespace deck::fact {

constexpr Fact<QList<hosts::HostLayout>> serverLayouts{{"server-layouts", Cost::Cheap}, readsAsEmpty};
constexpr FactOf<hosts::HostLayout, Node> nodeLayout{{"node-layout", Cost::Cheap}, readsAsEmpty};
constexpr Fact<QList<hosts::HostState>> servers{{"servers", Cost::Cheap}, hosts::readServers};

} // namespace deck::fact
