#include "backends/practice/PracticePriority.h"

#include "model/SizeRule.h"

namespace deck::practice {

QList<Job> rivalJobs(const State& state)
{
    QList<Job> jobs;
    for (const JobPriority& rival : prioritiesOf(state).jobs)
        jobs << Job{.id = rival.id,
                    .name = "turbulence",
                    .user = rival.user,
                    .account = "research",
                    .queue = rival.queue,
                    .state = JobState::Pending,
                    .waitsForNodes = true,
                    .schedulerState = "pending",
                    .reason = "Resources",
                    .cores = rival.cores,
                    .nodeCount = rival.cores / 32,
                    .priority = rival.total,
                    .submitted = QDateTime::currentDateTimeUtc().addSecs(-7200),
                    .timeLimit = 12h};
    return jobs;
}

Priorities prioritiesOf(const State& state)
{
    const SizeRule rule{64, 2048};
    Priorities priorities{.weights = {{sizeFactor, "PriorityWeightJobSize=%1", 20'000},
                                      {cpuFactor, "PriorityWeightTRES=CPU=%1", 0},
                                      {"fair-share", "PriorityWeightFairShare=%1", 10'000},
                                      {"age", "PriorityWeightAge=%1", 1000}},
                          .fileHeading = Tr::tr("In the scheduler's configuration file:"),
                          .sizeFormula = rule.formula(),
                          .clusterCores = 2048};
    for (const auto& [id, user, cores, nodes, fairShare] : {std::tuple{"5101", "user1", 1024, 1, 0.2546},
                                                            {"5102", "user2", 1024, 32, 0.1468},
                                                            {"5103", "user3", 896, 28, 0.05},
                                                            {"5104", "user4", 960, 1, 0.31}}) {
        JobPriority job{.id = {id},
                        .user = user,
                        .queue = "batch",
                        .points = {{niceFactor, -state.nice.value(id)}},
                        .shares = {{"age", 0.012}, {"fair-share", fairShare}},
                        .cores = cores,
                        .leastNodes = nodes,
                        .queueCores = 2048};
        addSize(job, rule, priorities.weights.first().value, 12h);
        priorities.jobs << job;
    }
    priorities.jobs = reweighed(priorities, {});
    return priorities;
}

} // namespace deck::practice
