#include "diagnosis/rules/Rules.h"

namespace deck {

QList<Rule> commonRules()
{
    return schedulerRules() + outageRules() + nodeRules() + healthRules() + queueRules() + sharedCauseRules() +
           mismatchRules() + operationRules() + wizardRules() + whyRules() + startedJobRules() +
           QList{idleAllocationRule()};
}

} // namespace deck
