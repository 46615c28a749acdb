#include "transport/LocalTransport.h"

#include "transport/ProcessGroup.h"
#include "transport/ProcessTransport.h"

namespace deck {

Result<CommandOutput> LocalTransport::execute(const Request& request, const Stop& stop)
{
    QProcess process;
    startInOwnGroup(process, request.launcher);
    return seeThrough(process, request, stop);
}

} // namespace deck
