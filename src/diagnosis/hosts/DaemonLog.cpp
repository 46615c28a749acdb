#include "diagnosis/hosts/DaemonLog.h"

#include "base/HostList.h"
#include "base/Text.h"

namespace deck::hosts {
namespace {

constexpr int unreadableLog = 13;

// The first line names the source, which is the last rotated copy while the file is empty. A daemon that fails early
// has not opened its file, so the journal or syslog, of which systemd's own lines tell how it ended, is added whenever
// the daemon is not running.
constexpr auto readLog = R"sh(
choose() { eval "$filter" | tail -n 600; }
system_log() {
    journalctl -q -u "$unit" -n "$1" -o short-iso --no-pager 2>/dev/null | grep . ||
        tail -qc "$bytes" /var/log/messages /var/log/syslog 2>/dev/null | grep -aE " ($names)(\[[0-9]+\])?: " | tail -n "$1"
}
if [ -d "$path" ]; then path=$path/$(ls -- "$path" 2>/dev/null | grep -x '[0-9]\{8\}' | tail -n 1 | grep . || date +%Y%m%d); fi
folder=$(dirname -- "$path")
if [ -n "$path" ] && [ ! -s "$path" ]; then
    rotated=$(ls -t -- "$path"[.-][0-9]* 2>/dev/null | grep '[0-9]$' | head -n 1)
    path=${rotated:-$path}
fi
if [ -n "$path" ] && { [ -e "$path" ] || { [ -d "$folder" ] && [ ! -x "$folder" ]; }; }; then
    echo "source=$path"
    if ! $tail -c 1 -- "$path" >/dev/null 2>&1; then
        stat -c 'owner=%U
mode=%a' -- "$path" 2>/dev/null || stat -c 'owner=%U
folder_mode=%a' -- "$folder"
        exit 13
    fi
    $tail -c "$bytes" -- "$path" | choose
    pgrep -x "$names" >/dev/null || system_log 10 | choose
else
    echo source=
    text=$(system_log 5000)
    [ -n "$text" ] || exit 13
    printf '%s\n' "$text" | choose
fi)sh";

QString obstacleIn(const Reading& reading, const Daemon& daemon)
{
    const QString path = reading.value("source");
    if (reading.timedOut())
        return Tr::tr("Reading the log of %1 took too long.").arg(daemon.name);
    if (reading.status != unreadableLog)
        return Tr::tr("The log of %1 could not be read.").arg(daemon.name);
    if (path.isEmpty())
        return Tr::tr("No log of %1 was found in a file, in the journal or in syslog. To read the journal or syslog, "
                      "an account other than root must be in the group systemd-journal or adm.")
            .arg(daemon.name);
    const QString barrier =
        reading.value("mode").isEmpty()
            ? Tr::tr("Its folder belongs to %1, with mode %2.")
                  .arg(reading.value("owner"), reading.value("folder_mode"))
            : Tr::tr("It belongs to %1, with mode %2.").arg(reading.value("owner"), reading.value("mode"));
    return Tr::tr("This account may not read %1, the log of %2. %3 Give the account read permission, or set up the "
                  "cluster in ClusterDeck to use sudo and add a sudo rule for tail.")
        .arg(path, daemon.name, barrier);
}

bool explainsAFault(const LogGroup& group)
{
    return group.known &&
           (group.known->weight == KnownLine::Weight::Fault || group.known->weight == KnownLine::Weight::Detail);
}

} // namespace

QString LogGroup::text() const
{
    return count == 1 ? last.text : Tr::tr("%1 (%Ln time(s))", nullptr, count).arg(last.text);
}

std::optional<KnownLine> DaemonLog::recognise(const LogLine& line) const
{
    const auto found = std::ranges::find_if(
        knownLines, [&](const KnownLine& known) { return known.pattern.match(line.message).hasMatch(); });
    return found == knownLines.end() ? std::nullopt : std::optional(*found);
}

QList<LogGroup> DaemonLog::groups() const
{
    // Ports, durations and process ids differ from one repeat to the next. Other numbers are jobs and statuses.
    static const QRegularExpression number(R"((?<=\]:|usec=|fd=)\d+|\[\d+:\d+\])");
    QHash<QString, int> counts;
    for (const LogLine& line : lines)
        ++counts[QString(line.message).remove(number)];
    QHash<QString, int> seen;
    QList<LogGroup> found;
    for (const LogLine& line : lines) {
        const QString form = QString(line.message).remove(number);
        if (++seen[form] == counts[form])
            found.append({.last = line, .count = counts[form], .known = recognise(line)});
    }
    return found;
}

DaemonLog DaemonLog::since(const QDateTime& time) const
{
    DaemonLog recent = *this;
    recent.lines.removeIf([&](const LogLine& line) { return line.time < time; });
    return recent;
}

DaemonLog DaemonLog::sinceLastStart() const
{
    for (qsizetype index = lines.size() - 1; index >= 0; --index) {
        if (const std::optional<KnownLine> known = recognise(lines[index]);
            known && known->weight == KnownLine::Weight::Start) {
            DaemonLog recent = *this;
            recent.lines = lines.mid(index);
            return recent;
        }
    }
    return *this;
}

std::optional<LogGroup> DaemonLog::latestFault() const
{
    const QList<LogGroup> all = groups();
    const auto found = std::find_if(all.rbegin(), all.rend(), explainsAFault);
    return found == all.rend() ? std::nullopt : std::optional(*found);
}

QStringList DaemonLog::ending() const
{
    constexpr qsizetype mostGroups = 3;
    if (!obstacle.isEmpty())
        return {obstacle};
    QList<LogGroup> all = groups();
    all.removeIf([](const LogGroup& group) { return group.known && group.known->weight == KnownLine::Weight::Noise; });
    QStringList texts;
    for (const LogGroup& group : lastOf(all, mostGroups))
        texts << Tr::tr("%1 logged: %2").arg(daemon, group.text());
    return texts;
}

QString logProbe(const Daemon& daemon, const QString& filter, qint64 bytes, bool usesSudo)
{
    return QString("%1 path=%2 filter=%3 bytes=%4 tail=\"%5\"")
               .arg(daemon.variables(), quoteForPosix(daemon.logPath), quoteForPosix(filter), QString::number(bytes),
                    elevated("tail", usesSudo)) +
           readLog;
}

std::function<QString(const QString& line)> logExcerpt(const HostLayout& layout)
{
    static const QRegularExpression ofProbe("^(?:source|owner|mode|folder_mode)=");
    static const QRegularExpression timeAndLevel(
        R"(^\[?(?:[\d/-]{8,10}|\w{3} +\d+)[T ]+\d\d:[\d:.+Z-]+\]?(?:(?:\|[^|]*){2,3}\|\w\||;\w+;[^;]*;)?(?: \[\d+\.\w+\])?(?: (?:error|fatal):)?)");
    static const QRegularExpression scriptOutput(R"((?:\boutput(?::| was)|\.lua:\d+:)\K.*)");
    static const QString leftOut = " (left out)";

    QList<QRegularExpression> patterns;
    if (!layout.plainLines.isEmpty())
        patterns << QRegularExpression(layout.plainLines);
    for (const KnownLine& known : layout.knownLines)
        patterns << known.pattern;
    return [patterns](const QString& line) -> QString {
        if (line.contains(ofProbe))
            return line;
        const QString start = timeAndLevel.match(line).captured();
        if (start.isEmpty())
            return {};
        const QString own = QString(line).replace(scriptOutput, leftOut);
        const auto isIn = [&](const QRegularExpression& pattern) { return own.contains(pattern); };
        return std::ranges::any_of(patterns, isIn) ? own : start + leftOut;
    };
}

QString notableLinesFilter(const QString& pattern)
{
    constexpr auto program = R"({ line[NR] = $0 }
        END { for (n = 1; n <= NR; n++) if (n > NR - 8 || tolower(line[n]) ~ pattern) print line[n] })";
    return Command{{"awk", "-v", "pattern=" + pattern, program}}.text();
}

DaemonLog logIn(const Reading& reading, const Daemon& daemon, const HostLayout& layout, const QDateTime& now)
{
    DaemonLog log{.daemon = daemon.name, .source = reading.value("source"), .knownLines = layout.knownLines};
    if (log.source.isEmpty())
        log.source = Tr::tr("the journal");
    if (!reading.succeeded()) {
        log.obstacle = obstacleIn(reading, daemon);
        return log;
    }
    log.lines = readLogLines(reading.text.section('\n', 1), now);
    for (LogLine& line : log.lines) {
        if (line.message.startsWith("] "))
            line.message.remove(0, 2);
    }
    // The journal's lines come after the file's, and have whole seconds too.
    std::ranges::stable_sort(log.lines, {}, &LogLine::time);
    return log;
}

QStringList nodesNamedIn(const QString& message, const QSet<QString>& nodes)
{
    static const QRegularExpression name(R"([A-Za-z][\w.-]*(?:\[[\d,-]+\][\w.-]*)*)");
    QStringList named;
    for (const auto& match : name.globalMatch(message)) {
        for (const QString& host : hostsNamedBy(match.captured())) {
            if (nodes.contains(host))
                named << host;
            else if (nodes.contains(shortHostName(host)))
                named << shortHostName(host);
        }
    }
    named.removeDuplicates();
    return named;
}

QStringList jobsNamedIn(const QString& message)
{
    // Slurm writes a task as "JobId=7_2(9)", of which 9 is the task's own number.
    static const QRegularExpression job(R"((?:\b(?:job_?id=|stepid=|job(?::? |;)|task )|^\[)(\d+)(?:_\d+\((\d+)\))?)",
                                        QRegularExpression::CaseInsensitiveOption);
    QStringList numbers;
    for (const auto& match : job.globalMatch(message))
        numbers += match.capturedTexts().mid(1);
    numbers.removeDuplicates();
    return numbers;
}

} // namespace deck::hosts
