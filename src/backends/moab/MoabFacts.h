#pragma once

#include "backends/moab/MoabSettings.h"
#include "backends/moab/MoabXml.h"
#include "facts/Facts.h"

#include <atomic>

namespace deck::moab {

/// What readers learn, and commands need later. Several threads may use it at once.
class Knowledge {
public:
    std::atomic<bool> readsIdsAsPatterns = true; ///< USEJOBREGEX, until the configuration has said otherwise.
    std::atomic<bool> hasLookedForMoab = false;
    std::atomic<bool> lacksMoab = false;
    std::atomic<bool> hasAskedForConfiguration = false;
    std::atomic<bool> lacksAdminLevel = false;

    /// Why this id must not be passed to Moab. Empty if it may be.
    QString patternRisk(const QString& id) const;
    /// Of a job that was in the last list.
    QString torqueIdOf(const QString& id) const;
    void learnTorqueIds(const QList<Element>& records);

private:
    mutable std::mutex m_mutex;
    QHash<QString, QString> m_torqueIds; ///< Only those that differ from Moab's.
};

struct JobRecords {
    QList<Element> listed;
    QList<Element> detailed;
};

/// Reading either of these brings the Knowledge up to date.
extern const Fact<bool> hasMoab;
extern const Fact<Values> runningConfiguration;
extern const Fact<QString> serverText;
extern const Fact<QMap<QString, Values>> queueSettings;
extern const Fact<QList<Element>> torqueNodes;
/// Past Moab's cache.
extern const Fact<JobRecords> freshJobRecords;
/// Torque's, of this account.
extern const Fact<QList<Element>> ownJobRecords;

Result<QList<limits::Target>> readTargets(FactSet& facts, const QList<Node>& nodes, const QList<Job>& jobs);

Readers moabReaders(const std::shared_ptr<Knowledge>& knowledge);

} // namespace deck::moab
