#include "base/Logging.h"

namespace deck {

Q_LOGGING_CATEGORY(siteLog, "clusterdeck.site", QtWarningMsg)
Q_LOGGING_CATEGORY(changesLog, "clusterdeck.changes", QtWarningMsg)

void logCommands()
{
    // On Windows, a program with no console would otherwise log to the debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    QLoggingCategory::setFilterRules("clusterdeck.*.info=true");
}

} // namespace deck
