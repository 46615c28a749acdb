#include "diagnosis/hosts/Visit.h"

#include <QRegularExpression>

namespace deck::hosts {
namespace {

// Each line of a reading is indented, so that remote text cannot pass for a key or a status.
constexpr auto probeFunction = R"sh(PATH=$PATH:$head_path:/usr/sbin:/sbin
report() { printf '\n## %s\n' "$1"; printf '%s\n' "$3" | head -n 2000 | cut -c 1-400 | sed 's/^/ /'; echo "= $2"; }
probe() { text=$(timeout -k 1 7 sh -c "$2" 2>&1 </dev/null); report "$1" $? "$text"; }
)sh";

// $1 is the host, $2 its script, and $ssh the command that gets there. A host may be named by any of its addresses.
constexpr auto travel = R"sh(
is_here() {
    case $1 in '' | localhost | "$(uname -n)" | "$(uname -n | cut -d . -f 1)") return ;; esac
    for address in $(timeout 5 getent ahosts "$1" | cut -d ' ' -f 1 | sort -u); do
        case " $(hostname -I 2>/dev/null) 127.0.0.1 " in *" $address "*) return ;; esac
    done
    false
}
if is_here "$1"; then
    { carry; printf '%s\n' "$2"; } | timeout -k 1 45 sh -s
else
    { complaint=$({ carry; printf '%s\n' "$2"; } |
        timeout -k 1 45 $ssh -o BatchMode=yes -o ConnectTimeout=5 -- "$1" sh -s 2>&1 >&3); status=$?; } 3>&1
    report ssh $status "$(printf '%s\n' "$complaint" | tail -n 2)"
fi
)sh";

QString callsOf(const QList<Probe>& probes)
{
    QString calls;
    for (const Probe& probe : probes)
        calls += "probe " + quoteForPosix(probe.key) + ' ' + quoteForPosix(probe.line) + '\n';
    return calls;
}

/// Defines `carry`, which prints the assignments. Empty variables stay unset.
QString carryFunction(QMap<QString, QString> carried)
{
    carried["head_path"] = R"("$PATH")";
    QString text = R"sh(assign() { [ -z "$2" ] || printf "export %s='%s'\n" "$1" "$(printf %s "$2" | tr -d \')"; })sh"
                   "\ncarry() {\n";
    for (const auto& [name, word] : carried.asKeyValueRange())
        text += "assign " + name + ' ' + word + '\n';
    return text + "}\n";
}

/// Logs and configuration files may hold what a snapshot never does. A site's submit filter may log any name.
QString withoutPrivateLines(const QString& output)
{
    static const QRegularExpression line(
        R"(^ .*(?:(?<!/)lua: |comment|mail_?user|setting (?:name|wckey)|argv|(?:Pass|Secret|Token|AuthAlt|JobComp|StorageParameters)\w*=).*\n)",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return QString(output).remove(line);
}

QString excerptsOf(const QString& output, const QList<Probe>& probes)
{
    QStringList kept;
    auto probe = probes.end();
    for (const QString& line : output.split('\n')) {
        if (line.startsWith("## "))
            probe = std::ranges::find(probes, line.mid(3), &Probe::key);
        if (!line.startsWith(' ') || probe == probes.end() || !probe->excerpt)
            kept << line;
        else if (const QString excerpt = probe->excerpt(line.mid(1)); !excerpt.isEmpty())
            kept << ' ' + excerpt;
    }
    return kept.join('\n');
}

Disclosure disclosureOf(const Visit& visit)
{
    return {withoutPrivateLines,
            {R"(^ (?<prose>.+))", R"(^ owner=(?<user>\S+))", R"(^ process \d+ \S+ \d+ (?<user>\S+) )",
             R"(^ (?<user>[^\s@]+)@\S+: Permission denied)", R"re([Uu]ser[ =:]+['"](?<user>[^\s'"]+)['"])re",
             R"re(account ['"](?<account>[^\s'"]+)['"])re", R"((?:Allow|Deny)(?:Accounts|Groups)=(?<account>\S+))",
             R"(\|(?<user>[^\s|@]+)(?:@\S+)? (?:has|forced|added|modified|removed) )", R"(JobId=\S+ Name=(?<job>\S+))",
             R"re(job "(?<job>[^"\n]+)")re", R"(^ \w+User=(?<user>\S+))", R"(getpwnam\w*\((?<user>[^)\n]+)\))",
             // Paths, which may have spaces.
             R"re(["'`](?<path>/[^"'\n]*))re",
             R"((?:std\w+ file|chdir to|execve\(\):|[Dd]irectory) (?<path>/.*?)(?:: |$))",
             R"(^ (?:kib|files) \d+\s+(?<path>/.*))"},
            [probes = visit.there](const QString& output) { return excerptsOf(output, probes); }};
}

} // namespace

QString Reading::value(const QString& name) const
{
    for (const QString& line : lines()) {
        if (line.startsWith(name + '='))
            return line.mid(name.size() + 1);
    }
    return {};
}

Result<Readings> run(FactSet& facts, const Visit& visit)
{
    const QString script = probeFunction + carryFunction(visit.carried) + "ssh=\"" + elevated("ssh", facts.usesSudo()) +
                           "\"\n" + travel + callsOf(visit.after);
    const Command command{.words = {"sh", "-c", script, "sh", visit.host, probeFunction + callsOf(visit.there)},
                          .timeout = 90s};
    DECK_LET(output,
             facts.run({visit.key, command, visit.isRecorded ? std::optional(disclosureOf(visit)) : std::nullopt}));
    return parseReadings(QString::fromUtf8(output.out));
}

Readings parseReadings(const QString& output)
{
    Readings readings;
    QString key;
    QStringList lines;
    for (const QString& line : output.split('\n')) {
        if (line.startsWith("## ")) {
            key = line.mid(3);
            lines.clear();
        } else if (line.startsWith(' ')) {
            lines << line.mid(1);
        } else if (line.startsWith("= ") && !key.isEmpty()) {
            readings[std::exchange(key, {})] = {line.mid(2).toInt(), lines.join('\n').trimmed()};
        }
    }
    return readings;
}

QString elevated(const QString& program, bool usesSudo)
{
    // A refused command is logged as an incident, so the rule is looked up first.
    return usesSudo ? QString("$(sudo -n -l $(command -v %1) >/dev/null 2>&1 && echo sudo -n) %1").arg(program)
                    : program;
}

QString connectionTest(const QString& host, int port)
{
    return Command{{"timeout", "3", "bash", "-c", R"(: <"/dev/tcp/$0/$1")", host, QString::number(port)}}.text();
}

Connection connectionIn(const Reading& test)
{
    static const QRegularExpression blocked(
        "No route to host|unreachable|Permission denied|Invalid argument|timed out");
    if (test.succeeded())
        return Connection::Open;
    if (test.text.contains("Connection refused"))
        return Connection::Refused;
    return test.timedOut() || test.text.contains(blocked) ? Connection::Blocked : Connection::Unknown;
}

} // namespace deck::hosts
