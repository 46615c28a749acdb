#include "diagnosis/Finding.h"

#include "core/Tr.h"

namespace deck {

QString Finding::headline() const
{
    if (severity == Severity::Info)
        return summary;
    return (severity == Severity::Error ? Tr::tr("Fault: %1") : Tr::tr("Warning: %1")).arg(summary);
}

} // namespace deck
