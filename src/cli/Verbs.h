#pragma once

#include "cli/Context.h"
#include "procedures/bisect/BisectPlan.h"

namespace deck::cli {

void addActionVerbs(Syntax& root);
void addAlertVerb(Syntax& root);
void addAutoscaleVerb(Syntax& root);
void addBisectVerb(Syntax& root);
void addClusterVerb(Syntax& root);
void addCollectVerb(Syntax& root);
void addConfigVerb(Syntax& root);
void addFixVerb(Syntax& root);
void addLimitsVerb(Syntax& root);
void addReservationVerb(Syntax& root);
void addDeferralVerb(Syntax& root);
void addDiagnoseVerbs(Syntax& root);
void addLogVerb(Syntax& root);
void addRulesVerb(Syntax& root);
void addSnapshotVerb(Syntax& root);
void addErrorsVerb(Syntax& root);
void addHealthVerbs(Syntax& root);
void addHistoryVerb(Syntax& root);
void addLanguageVerb(Syntax& root);
void addListVerbs(Syntax& root);
void addNodeVerb(Syntax& root);
void addPastVerbs(Syntax& root);
void addRecoverVerb(Syntax& root);
void addReportVerb(Syntax& root);
void addThresholdsVerb(Syntax& root);
void addUndoVerb(Syntax& root);
void addUsageVerbs(Syntax& root);

/// With the headings.
QList<QStringList> rowsOfNodes(const QList<Node>& nodes);

/// Shows the proposal, asks, runs it and reports. `recover --resume` shares it with `bisect`.
Result<> runBisection(Context& context, const Cluster& cluster, const bisect::Proposal& proposal, Consent consent);

} // namespace deck::cli
