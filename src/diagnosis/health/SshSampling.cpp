#include "diagnosis/health/SshSampling.h"

#include "base/Tr.h"
#include "diagnosis/hosts/HostLayout.h"
#include "diagnosis/hosts/Visit.h"
#include "facts/FactSet.h"
#include "facts/Facts.h"

#include <QElapsedTimer>
#include <QFile>
#include <QRegularExpression>

namespace deck::health {
namespace {

constexpr int hostsAtOnce = 64;
// The script takes at most 48 s, when its probes hang one after the other.
constexpr Seconds hostLimit = 1min;

// $1 is the nodes' script, and the other arguments are the hosts. Both ways print what clush does. The head node needs
// no ssh to read itself.
constexpr auto sweepScript = R"sh(
input="credential='$([ -z "$uses_munge" ] || timeout 3 munge -n --restrict-uid="$(id -u)" ${munge_socket:+"--socket=$munge_socket"} 2>/dev/null)'
$1"
shift
export input ssh limit own="$(uname -n)"
visit='case $0 in localhost | "$own" | "${own%%.*}") way= ;;
*) way="$ssh -o BatchMode=yes -o ConnectTimeout=5 -o ControlMaster=no -- $0" ;; esac
{ printf "%s\n" "$input" | timeout -k 1 "$limit" $way sh -s 2>&1; echo "=ssh $?"; } |
    awk -v host="$0" "NR <= 2000 { print host \": \" substr(\$0, 1, 400); fflush() }"'
is_own() { printf '%s\n' "$@" | grep -xF $invert -e localhost -e "$own" -e "${own%%.*}"; }
others=$(invert=-v is_own "$@")
case "$ssh;$clush" in sudo*\;sudo*) ;; *sudo*) uses_clush= ;; esac
if [ -n "$uses_clush" ] && [ -n "$others" ] && command -v clush >/dev/null; then
    echo "-: $(date +%s) clush"
    invert= is_own "$@" | xargs -r -n 1 sh -c "$visit"
    printf '%s\n' "$input" | PYTHONUNBUFFERED=1 $clush --color=never -f "$at_once" -t 5 -u "$limit" \
        $(echo "$others" | xargs -n 2000 | tr ' ' , | sed 's/^/-w /') sh -s 2>&1
else
    echo "-: $(date +%s) ssh"
    printf '%s\n' "$@" | xargs -n 1 -P "$at_once" sh -c "$visit"
fi)sh";

QString assignments(const QMap<QString, QString>& values)
{
    QString text;
    for (const auto& [name, value] : values.asKeyValueRange())
        text += name + '=' + quoteForPosix(value) + '\n';
    return text;
}

/// Somebody whom every node should know. Empty if no job runs.
QString ownerOfAJob(FactSet& facts)
{
    const Result<QList<Job>>& jobs = facts.get(fact::jobs);
    if (!jobs)
        return {};
    for (const Job& job : *jobs) {
        if (job.state == JobState::Running && job.user != "root")
            return job.user;
    }
    return {};
}

Disclosure disclosureOfSamples()
{
    return {.names = {R"(^\S+ (?<user>[^\s@]+)@\S+: Permission denied)", R"(^\S+ [+=]space:(?<path>\S+))",
                      R"(^\S+ \+(?:mounts|fstab) (?<path>\S+))", R"re(["'](?<path>/[^"'\n]*))re",
                      R"(^\S+ \+(?:kernel|nhc) (?<prose>.+))"},
            .withoutFreeText = withoutProgramNames};
}

} // namespace

SampleStream::SampleStream(const Sampling& sampling, Sample blank) : m_sampling(sampling), m_blank(std::move(blank))
{
    // clush would read anything else as an option, a group or an expression.
    static const QRegularExpression hostName(R"(\A\w[\w.:-]*\z)");
    for (const Node& node : sampling.nodes) {
        const QString host = node.address.isEmpty() ? node.name : node.address;
        if (!m_awaited.contains(host) && host.contains(hostName))
            m_hosts << host;
        m_awaited[host] << &node;
    }
}

void SampleStream::read(QByteArrayView output, Seconds elapsed)
{
    for (qsizetype end = output.indexOf('\n', m_read); end >= 0; end = output.indexOf('\n', m_read)) {
        readLine(QString::fromUtf8(output.sliced(m_read, end - m_read)), elapsed);
        m_read = end + 1;
    }
}

void SampleStream::readLine(QStringView line, Seconds elapsed)
{
    // How long a line may have been on its way.
    constexpr qint64 delay = 20;
    const bool isOfClush = line.startsWith(u"clush: ");
    if (isOfClush)
        line = line.sliced(7);
    const qsizetype colon = line.indexOf(u": ");
    if (colon < 0)
        return;
    const QString host = line.first(colon).toString();
    const QStringView text = line.sliced(colon + 2);
    if (host == u"-")
        m_start = text.left(text.indexOf(u' ')).toLongLong();
    if (!m_awaited.contains(host))
        return;
    m_hasHeardOfAHost = true;
    if (isOfClush || text.startsWith(u"=ssh ")) {
        m_begun[host].ranOutOfTime = text == u"command timeout" || text == u"=ssh 124" || text == u"=ssh 137";
        deliver(host);
        return;
    }
    auto sample = m_begun.find(host);
    if (sample == m_begun.end())
        sample = m_begun.insert(host, m_blank);
    if (const std::optional<qint64> time = sample->add(text)) {
        const qint64 latest = m_start + elapsed.count() + 2;
        sample->compareClock(*time, std::max(m_start, latest - delay), latest);
        deliver(host);
    }
}

void SampleStream::deliver(const QString& host)
{
    static const QRegularExpression silence("timed out|No route to host|unreachable");
    Sample sample = m_begun.take(host);
    sample.isSilent = sample.complaint.contains(silence);
    const QList<const Node*> nodes = m_awaited.take(host);
    sample.sharesHost = nodes.size() > 1;
    for (const Node* node : nodes) {
        sample.node = *node;
        sample.daemonPort = node->daemonPort > 0 ? node->daemonPort : m_blank.daemonPort;
        m_sampling.take(sample);
    }
}

void SampleStream::finish()
{
    for (const QString& host : m_awaited.keys())
        deliver(host);
}

QString nodeScript()
{
    QFile file(":/health/read-node.sh");
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

Result<Carrier> sampleOverSsh(FactSet& facts, const Sampling& sampling)
{
    const hosts::HostLayout layout =
        facts.get(fact::nodeLayout, Node{.name = sampling.nodes.value(0).name}).value_or(hosts::HostLayout());
    const hosts::HostLayout controller = facts.get(fact::serverLayouts).value_or(QList<hosts::HostLayout>()).value(0);
    const QString user = sampling.isForDiagnosis ? QString() : ownerOfAJob(facts);
    SampleStream stream(
        sampling, {.daemon = layout.daemons.value(0).name, .daemonPort = layout.daemons.value(0).port, .user = user});
    if (stream.hosts().isEmpty()) {
        stream.finish();
        return Carrier::Ssh;
    }

    const QString mungeSocket = layout.mungeSocket.value_or(QString());
    const QString ofNodes =
        assignments({{"munge_socket", mungeSocket}, {"user", user}, {"controller", controller.target()}});
    const QString ofHead =
        assignments({{"munge_socket", mungeSocket},
                     {"uses_munge", layout.mungeSocket ? "yes" : ""},
                     {"uses_clush", sampling.mayUseClush ? "yes" : ""},
                     {"at_once", QString::number(hostsAtOnce)},
                     {"limit", QString::number(hostLimit.count())}}) +
        QString(R"(ssh="%1" clush="%2")")
            .arg(hosts::elevated("ssh", facts.usesSudo()), hosts::elevated("clush", facts.usesSudo()));

    QElapsedTimer timer;
    timer.start();
    const auto readSoFar = [&](QByteArrayView output) { stream.read(output, Seconds(timer.elapsed() / 1000)); };
    const Command command{.words = QStringList{"sh", "-c", ofHead + sweepScript, "sh", ofNodes + nodeScript()} +
                                   stream.hosts(),
                          .timeout = hostLimit * (stream.hosts().size() / hostsAtOnce + 3),
                          .watcher = readSoFar};
    DECK_LET(output, facts.run({"health/nodes", command,
                                sampling.isForDiagnosis ? std::optional(disclosureOfSamples()) : std::nullopt}));
    readSoFar(output.out);
    const bool usedClush = output.out.left(output.out.indexOf('\n')).endsWith("clush");
    if (!stream.hasHeardOfAHost())
        return fail(ErrorKind::Failed,
                    Tr::tr("The head node could not start the check of its nodes: %1").arg(output.complaint()),
                    usedClush ? Tr::tr("Fix the configuration of clush, or check the nodes without clush.") : QString(),
                    output.excerpt());
    stream.finish();
    return usedClush ? Carrier::Clush : Carrier::Ssh;
}

QString withoutProgramNames(const QString& output)
{
    static const auto pattern = [](const char* text) {
        return QRegularExpression(text, QRegularExpression::MultilineOption);
    };
    // A login may print anything.
    static const QRegularExpression chatter =
        pattern(R"(^(?!-: |clush: |\S+ (?:[+=]|ssh: |\S+: Permission denied)).*\n)");
    static const QList<QRegularExpression> names{
        pattern(R"(^\S+ \+processes (?:busy|blocked)(?: [\d.]+)+ \K.*)"),
        pattern(R"(^\S+ \+nhc (?:.*?failed: +(?:\w+:)?)?\K.*)"), pattern(R"(^\S+ \+kernel .*?\bname=\K[^,\n]*)"),
        pattern(R"(^\S+ \+kernel .*?(?:of memory: Kill\w* process|stuck for \S+|EXT4-fs error \S+ \S+) \K.*)"),
        pattern(R"(^\S+ \+kernel .*?INFO: task \K.*(?= blocked for))")};
    QString kept = QString(output).remove(chatter);
    for (const QRegularExpression& name : names)
        kept.replace(name, "hidden");
    return kept;
}

} // namespace deck::health

namespace deck::fact {

constexpr FactOf<health::Carrier, health::Sampling> healthSamples{{"health-samples", Cost::Cheap},
                                                                  health::sampleOverSsh};

} // namespace deck::fact
