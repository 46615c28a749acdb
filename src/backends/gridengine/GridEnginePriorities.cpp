#include "backends/gridengine/GridEnginePriorities.h"

#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineJobs.h"

namespace deck::gridengine {

Priorities parsePriorities(const Element& qstat, const QString& configuration)
{
    QHash<QString, const Element*> items;
    for (const Element* item : qstat.find({u"job_list"}))
        items[(*item)[u"JB_job_number"]] = item;
    Priorities priorities{.unit = priorityUnit};
    for (const Job& job : parseJobs(qstat, {})) {
        const Element& item = *items[job.array.value_or(job.id).text];
        const auto points = [&](QStringView share, const char* weight) {
            return priorityUnit.scale() * item[share].toDouble() * fieldIn(configuration, weight).toDouble();
        };
        if (job.waitsForNodes)
            priorities.jobs.append({.id = job.id,
                                    .user = job.user,
                                    .queue = job.queue,
                                    .total = job.priority,
                                    .points = {{"urgency", points(u"JB_nurg", "weight_urgency")},
                                               {"tickets", points(u"JAT_ntix", "weight_ticket")},
                                               {"posix", points(u"JB_nppri", "weight_priority")}},
                                    .cores = job.cores});
    }
    sortByPriority(priorities.jobs);
    return priorities;
}

} // namespace deck::gridengine
