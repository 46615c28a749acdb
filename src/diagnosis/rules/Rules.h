#pragma once

#include "diagnosis/Rule.h"
#include "diagnosis/RuleIds.h"

namespace deck {

/// The rules that hold on every scheduler. A back end adds its own in its BackEnd.
QList<Rule> commonRules();

// Its parts, each in a file of its own.
QList<Rule> schedulerRules();
QList<Rule> outageRules();
QList<Rule> nodeRules();
QList<Rule> healthRules();
QList<Rule> queueRules();
QList<Rule> sharedCauseRules();
QList<Rule> mismatchRules();
QList<Rule> operationRules();
QList<Rule> wizardRules();
QList<Rule> whyRules();
QList<Rule> startedJobRules();
Rule idleAllocationRule();

} // namespace deck
