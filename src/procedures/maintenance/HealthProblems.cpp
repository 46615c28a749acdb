#include "procedures/maintenance/HealthProblems.h"

namespace deck::rolling {

Result<HealthProblems> healthProblemsOf(const Cluster& cluster, const QStringList& names, const Stop& stop)
{
    DECK_LET(overview, health::sweep(cluster, {names}, stop));
    HealthProblems found;
    for (const health::NodeHealth& result : std::as_const(overview.results)) {
        if (result.boot.isEmpty())
            continue;
        QMap<QString, QString>& problems = found[result.node];
        for (const health::Problem& problem : result.problems) {
            const auto check = std::ranges::find(overview.checks, problem.check, &health::Check::key);
            const auto isMuted = [&](const Finding& finding) {
                return finding.isMuted && finding.rule == check->rule() && finding.subjects.contains(result.node);
            };
            // During an update, versions are meant to differ from those of the other nodes.
            const bool isOfVersion = problem.check.endsWith("-version") || problem.check.endsWith("-firmware");
            if (problem.severity != Severity::Info && !isOfVersion && std::ranges::none_of(overview.findings, isMuted))
                problems[problem.check + ' ' + problem.subject] = check->description + ": " + problem.evidence;
        }
    }
    return found;
}

} // namespace deck::rolling
