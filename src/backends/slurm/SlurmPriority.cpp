#include "backends/slurm/SlurmPriority.h"

#include "base/HostList.h"

#include <QRegularExpression>
#include <QSet>

namespace deck::slurm {
namespace {

double cpuPartOf(const QString& list)
{
    static const QRegularExpression cpu(R"((?:^|,)cpu=(-?[\d.]+))", QRegularExpression::CaseInsensitiveOption);
    return cpu.match(list).capturedView(1).toDouble();
}

void addFactors(JobPriority& job, const QStringList& fields)
{
    const auto number = [&](int index) { return fields[index].toDouble(); };
    job.points = {{"age", number(4)},       {"fair-share", number(6)}, {sizeFactor, number(8)},
                  {"queue", number(9)},     {"qos", number(11)},       {"association", number(13)},
                  {niceFactor, -number(3)}, {"other", number(15)},     {cpuFactor, cpuPartOf(fields[16])}};
    job.shares = {{"age", number(5)},
                  {"fair-share", number(7)},
                  {"queue", number(10)},
                  {"qos", number(12)},
                  {"association", number(14)}};
    for (const QString& resource : fields[16].split(',', Qt::SkipEmptyParts)) {
        if (!resource.startsWith("cpu="))
            job.points["resources"] += resource.section('=', 1).toDouble();
    }
}

SizeRule sizeRuleOf(const QMap<QString, QString>& configuration, const QList<Node>& nodes, const QList<Queue>& queues)
{
    QHash<QString, double> cores;
    for (const Node& node : nodes)
        cores[node.name] = node.cores;
    // Nodes that are hidden while powered down count too. Their partitions tell of them.
    for (const Queue& queue : queues) {
        const QStringList names = hostsNamedBy(queue.nodes);
        QStringList hidden;
        double rest = queue.cores;
        for (const QString& name : names) {
            rest -= cores.value(name);
            if (!cores.contains(name))
                hidden << name;
        }
        for (const QString& name : hidden)
            cores[name] = rest / static_cast<double>(hidden.size());
    }
    const double padded =
        configuration["SLURM_VERSION"].startsWith("22.05") ? configuration["MaxNodeCount"].toDouble() : 0;
    return {std::max({static_cast<double>(cores.size()), padded, 1.0}),
            std::max(std::accumulate(cores.cbegin(), cores.cend(), 0.0), 1.0),
            configuration["PriorityFavorSmall"].compare("yes", Qt::CaseInsensitive) == 0,
            configuration["PriorityFlags"].contains("SMALL_RELATIVE_TO_TIME")};
}

QList<Weight> weightsOf(const QMap<QString, QString>& configuration)
{
    QList<Weight> weights;
    for (const auto& [factor, name] : {std::pair{sizeFactor, "JobSize"},
                                       {"fair-share", "FairShare"},
                                       {"age", "Age"},
                                       {"queue", "Partition"},
                                       {"qos", "QOS"},
                                       {"association", "Assoc"}}) {
        const QString key = QString("PriorityWeight") + name;
        // Slurm computes no share for a factor without a weight, so only the size can be tried from zero.
        if (const double value = configuration[key].toDouble(); value > 0 || key.endsWith("JobSize"))
            weights.append({factor, key + "=%1", value});
    }
    QStringList others = configuration["PriorityWeightTRES"].split(',', Qt::SkipEmptyParts);
    others.removeIf([](const QString& entry) { return entry.startsWith("cpu=", Qt::CaseInsensitive); });
    weights.insert(1, {cpuFactor, "PriorityWeightTRES=" + (QStringList{"CPU=%1"} + others).join(','),
                       cpuPartOf(configuration["PriorityWeightTRES"])});
    return weights;
}

} // namespace

Priorities parsePriorities(const QString& sprio, const Requests& requests, const QList<Job>& jobs,
                           const QMap<QString, QString>& configuration, const QList<Node>& nodes,
                           const QList<Queue>& queues)
{
    QHash<qint64, std::pair<const Job*, int>> byNumber;
    for (const Job& job : jobs) {
        if (const auto request = requests.constFind(job.id.text); request != requests.cend())
            byNumber[request->number] = {&job, request->leastNodes};
    }

    const SizeRule rule = sizeRuleOf(configuration, nodes, queues);
    Priorities priorities{.weights = weightsOf(configuration),
                          .fileHeading = Tr::tr("In slurm.conf, followed by “scontrol reconfigure”:"),
                          .isFileEditable = true,
                          .sizeFormula = rule.formula(),
                          .clusterCores = qRound(rule.cores)};
    for (const QStringView line : QStringView(sprio).tokenize(u'\n')) {
        const auto [job, leastNodes] = byNumber.value(line.left(line.indexOf(u'|')).trimmed().toLongLong());
        const QStringList fields = job ? line.toString().remove(' ').split('|') : QStringList();
        if (fields.size() < 17)
            continue;
        const auto queue = std::ranges::find(queues, fields[1], &Queue::name);
        JobPriority entry{.id = job->id,
                          .user = job->user,
                          .queue = fields[1],
                          .total = fields[2].toLongLong(),
                          .cores = job->cores,
                          .leastNodes = leastNodes,
                          .queueCores = queue == queues.end() ? 0 : queue->cores};
        addFactors(entry, fields);
        if (entry.total > 10 && std::ranges::all_of(entry.points, [](double points) { return points == 0; })) {
            entry.points = {{"other", entry.total}};
            entry.shares.clear();
        } else {
            addSize(entry, rule, configuration["PriorityWeightJobSize"].toDouble(), job->timeLimit);
            if (configuration["PriorityFlags"].contains("NO_NORMAL_TRES") ||
                configuration["PriorityFlags"].contains("NO_NORMAL_ALL"))
                entry.shares[cpuFactor] = entry.cores;
        }
        priorities.jobs << entry;
    }
    sortByPriority(priorities.jobs);
    // A job that was sent to several partitions counts once, where it stands best.
    QHash<QString, bool> listed;
    priorities.jobs.removeIf([&](const JobPriority& job) { return std::exchange(listed[job.id.text], true); });
    return priorities;
}

} // namespace deck::slurm
