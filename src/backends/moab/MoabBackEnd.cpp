#include "backends/moab/MoabBackEnd.h"

#include "backends/moab/MoabScheduler.h"
#include "backends/moab/TorqueRules.h"

namespace deck::moab {

BackEnd backEnd()
{
    // PBS has most of Torque's commands, but not qchkpt.
    return {.key = "moab",
            .product = "Moab or Torque",
            .isInstalled = [](const Site& site, const Stop& stop) -> Result<bool> {
                DECK_LET(withMoab, hasProgram("mdiag")(site, stop));
                return withMoab ? true : hasProgram("qchkpt")(site, stop);
            },
            .create = createScheduler<MoabScheduler>,
            .rules = torqueRules(),
            .daemons = {"pbs_mom", "pbs_server", "pbs_sched", "maui", "trqauthd", "moab"}};
}

} // namespace deck::moab
