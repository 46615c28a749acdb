#include "backends/pbs/PbsBackEnd.h"

#include "backends/pbs/PbsRules.h"
#include "backends/pbs/PbsScheduler.h"

namespace deck::pbs {

BackEnd backEnd()
{
    // Torque has most of the same commands, but no reservations.
    return {.key = "pbs",
            .product = "PBS",
            .isInstalled = hasProgram("pbs_rstat"),
            .create = createScheduler<PbsScheduler>,
            .rules = serverRules(),
            .daemons = {"pbs_mom", "pbs_server", "pbs_server.bin", "pbs_sched", "pbs_comm", "pbs_ds_monitor"}};
}

} // namespace deck::pbs
