#include "diagnosis/Finding.h"

#include "core/Tr.h"

namespace deck {

QString label(Severity severity)
{
    switch (severity) {
    case Severity::Error: return Tr::tr("Fault");
    case Severity::Warning: return Tr::tr("Warning");
    case Severity::Info: break;
    }
    return Tr::tr("Note");
}

} // namespace deck
