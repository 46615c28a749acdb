#pragma once

#include "reports/Steps.h"

/// One for each kind of report. Catalogue.h is the way to call them.
namespace deck::reports {

Result<Report> statusReport(const Source& source);
Result<Report> monthlyReport(const Source& source);

Result<Report> utilizationReport(const Source& source);
Result<Report> availabilityReport(const Source& source);
Result<Report> autoscalingReport(const Source& source);

Result<Report> throughputReport(const Source& source);
Result<Report> waitingReport(const Source& source);
Result<Report> usageReport(const Source& source);
Result<Report> failuresReport(const Source& source);
Result<Report> offendersReport(const Source& source);

Result<Report> changesReport(const Source& source);
Result<Report> auditReport(const Source& source);
Result<Report> incidentReport(const Source& source);

} // namespace deck::reports
