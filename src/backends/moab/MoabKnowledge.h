#pragma once

#include "backends/moab/MoabXml.h"

#include <atomic>
#include <mutex>

namespace deck::moab {

enum class Installation { Unknown, WithMoab, TorqueAlone };

/// What readers learn, and commands need later. Several threads may use it at once.
class Knowledge {
public:
    std::atomic<bool> readsIdsAsPatterns = true; ///< USEJOBREGEX, until the configuration has said otherwise.
    std::atomic<Installation> installation = Installation::Unknown;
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

} // namespace deck::moab
