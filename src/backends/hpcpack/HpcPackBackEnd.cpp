#include "backends/hpcpack/HpcPackBackEnd.h"

#include "backends/hpcpack/HpcGrowShrink.h"
#include "backends/hpcpack/HpcPackScheduler.h"

namespace deck::hpcpack {
namespace {

Result<bool> hasCmdlets(const Site& site, const Stop& stop)
{
    DECK_LET(output, site.ask({"hpcpack/installed", Command::powerShell("Get-Date", {})}, stop));
    if (output.exitStatus != 0 && !output.mentions({"cmdlets are not installed"}))
        return fail(ErrorKind::Failed, Tr::tr("The set-up line failed: %1").arg(output.complaint()),
                    Tr::tr("On Windows, the set-up line must be written in PowerShell."));
    return output.exitStatus == 0;
}

} // namespace

BackEnd backEnd()
{
    return {.key = "hpcpack",
            .product = "HPC Pack",
            .shell = ShellKind::PowerShell,
            .prelude = "Use-HpcPack.ps1",
            .isInstalled = hasCmdlets,
            .create = createScheduler<HpcPackScheduler>,
            .scaling = [](std::shared_ptr<Scheduler> scheduler) {
                return std::make_shared<GrowShrink>(std::move(scheduler));
            }};
}

} // namespace deck::hpcpack
