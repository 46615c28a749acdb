#include "model/Dependencies.h"

#include <QRegularExpression>
#include <QSet>

namespace deck {

QList<JobId> prerequisitesIn(const QString& dependency)
{
    // PBS and Torque also list the jobs that wait for this one, and counts such as "on:2". Slurm marks what is met.
    static const QRegularExpression otherKind(R"((?:^|,)(?:before\w*|on|runone|sync\w+):[^,]*|[^,?]*\(fulfilled\))");
    static const QRegularExpression id(R"((?<![^:,?\s])(?:[A-Za-z]+\.)?\d+(?:_\d+|\[\d*\])?)");
    QList<JobId> ids;
    for (const auto& match : id.globalMatch(QString(dependency).remove(otherKind)))
        ids << JobId{match.captured()};
    return ids;
}

QList<Job> dependentsOf(const QList<Job>& jobs, const QList<Job>& all)
{
    QHash<QString, QList<const Job*>> waitingFor;
    for (const Job& job : all) {
        if (!job.isWaiting() || job.spec->dependency.isEmpty())
            continue;
        for (const JobId& id : prerequisitesIn(job.spec->dependency))
            waitingFor[id.text] << &job;
    }
    QSet<QString> seen;
    for (const Job& job : jobs)
        seen << job.id.text;
    QList<Job> reached = jobs;
    for (qsizetype next = 0; next < reached.size(); ++next) {
        const QStringList names{reached[next].id.text, reached[next].whole().text};
        for (const Job* other : waitingFor.take(names[0]) + waitingFor.take(names[1])) {
            if (!seen.contains(other->id.text))
                reached << *other;
            seen << other->id.text;
        }
    }
    return reached.mid(jobs.size());
}

} // namespace deck
