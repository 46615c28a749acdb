#pragma once

#include "backends/moab/MoabKnowledge.h"
#include "backends/moab/MoabSettings.h"
#include "facts/Facts.h"

namespace deck::moab {

struct JobRecords {
    QList<Element> listed;
    QList<Element> detailed;
};

/// Reading either of these brings the Knowledge up to date.
extern const Fact<bool> hasMoab;
extern const Fact<Values> runningConfiguration;
/// Past Moab's cache.
extern const Fact<JobRecords> freshJobRecords;

Result<QList<limits::Target>> readTargets(FactSet& facts, const QList<Node>& nodes, const QList<Job>& jobs);

Readers moabReaders(const std::shared_ptr<Knowledge>& knowledge);

} // namespace deck::moab
