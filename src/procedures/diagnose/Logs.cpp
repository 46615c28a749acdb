#include "procedures/diagnose/Logs.h"

#include "base/HostList.h"
#include "facts/JobFacts.h"

namespace deck {

Result<QList<hosts::LogExcerpt>> logsOfNode(const Cluster& cluster, const QString& node, const Stop& stop)
{
    return cluster.scheduler->read(fact::logsAbout, {.node = node}, stop);
}

Result<QList<hosts::LogExcerpt>> logsOfJob(const Cluster& cluster, const JobId& id, const Stop& stop)
{
    if (id.text.isEmpty() || !id.text.front().isDigit())
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not the id of a job.").arg(id.text));
    FactSet facts = cluster.scheduler->facts(stop);
    QString nodes;
    for (const Job& job : facts.get(fact::jobsNamed, {id.text}).value_or(QList<Job>())) {
        if (nodes.isEmpty() && (job.id == id || job.whole() == id))
            nodes = job.nodes;
    }
    if (nodes.isEmpty()) {
        const QList<EndedRun> runs = facts.get(fact::runsOfJob, id).value_or(QList<EndedRun>());
        nodes = runs.isEmpty() ? QString() : runs.last().job.nodes;
    }
    return facts.get(fact::logsAbout, {.job = id, .node = hostsNamedBy(nodes).value(0)});
}

} // namespace deck
