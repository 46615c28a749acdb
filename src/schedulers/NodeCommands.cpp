#include "schedulers/NodeCommands.h"

#include <map>

namespace deck::fanout {
namespace {

constexpr int nodesAtOnce = 32;
// ssh may take this long over a node that is dead.
constexpr Seconds connectingTime = 15s;

// Each line of output is written at once, after its node's number, so that those of different nodes do not mix. The
// last one is the exit status.
constexpr auto fanOutScript = R"sh(line=$1 limit=$2; export line limit; shift 2
printf '%s\0' "$@" | xargs -0 -n 2 -P "$0" sh -c '
    { timeout "$limit" ssh -n -o BatchMode=yes -o ConnectTimeout=10 -- "$1" "$line" 2>&1; printf "\n%s\n" $?; } |
    awk -v node="$0" "NR <= 500 { print node, substr(\$0, 1, 1000); fflush() } { last = \$0 }
                      END { if (NR > 500) print node \" ...\n\" node, last }"')sh";

} // namespace

Command commandFor(const QList<Node>& nodes, const QString& line, Seconds timeout)
{
    const Seconds each = timeout + connectingTime;
    const Command onNode{{"timeout", QString::number(timeout.count()), "sh", "-c", line}};
    Command command{
        .words = {"sh", "-c", fanOutScript, QString::number(nodesAtOnce), onNode.text(), QString::number(each.count())},
        .timeout = each * (nodes.size() / nodesAtOnce + 2)};
    for (qsizetype number = 0; number < nodes.size(); ++number)
        command.words << QString::number(number)
                      << (nodes[number].address.isEmpty() ? nodes[number].name : nodes[number].address);
    return command;
}

QList<Answer> parse(const QStringList& nodes, const QByteArray& output)
{
    QHash<int, QStringList> lines;
    for (const QString& line : QString::fromUtf8(output).split('\n', Qt::SkipEmptyParts))
        lines[line.section(' ', 0, 0).toInt()] << line.section(' ', 1);
    QList<Answer> answers;
    std::map<std::pair<std::optional<int>, QString>, qsizetype> positions;
    for (int number = 0; number < nodes.size(); ++number) {
        QStringList own = lines.value(number);
        const std::optional<int> status = own.isEmpty() ? std::nullopt : std::optional(own.takeLast().toInt());
        while (!own.isEmpty() && own.last().isEmpty())
            own.removeLast();
        const auto [position, isNew] = positions.try_emplace({status, own.join('\n')}, answers.size());
        if (isNew)
            answers.append({{}, status, own.join('\n')});
        answers[position->second].nodes << nodes[number];
    }
    std::ranges::stable_sort(answers, std::greater(), [](const Answer& answer) { return answer.nodes.size(); });
    return answers;
}

} // namespace deck::fanout
