#pragma once

#include "changes/Plan.h"

namespace deck {

/// What opening a queue does to its disabled instances.
struct Enabling {
    QList<Change> changes;
    QStringList warnings; ///< They name the instances that stay disabled, and those of which nothing is known.
};

/// A disabled queue instance does not say whether its queue was closed or its host taken offline. This tells the two
/// apart, from the journal and from the other instances, so that ending one does not end the other.
class DisabledInstances {
public:
    static Result<DisabledInstances> read(const Cluster& cluster, const Stop& stop);

    /// Of the changes that would enable instances, those that open their queue.
    Enabling spareOfflineHosts(const QList<Change>& enablings) const;
    /// Takes out of `changes` those that would enable an instance of a closed queue, and has `plan` hand each to the
    /// operation that closed the queue.
    void leaveToClosedQueues(QList<Change>& changes, Plan& plan) const;
    /// Takes out of `changes`, which bring one host online, those of instances that somebody else disabled on purpose.
    void leaveWhatOthersDisabled(QList<Change>& changes, Plan& plan) const;
    /// A handover that records the opening or closing of a queue in which no instance changes, because all its hosts
    /// are offline. Empty if none is needed.
    QList<Handover> noteSwitch(const Queue& queue, bool open) const;
    /// Takes over the instances that are disabled with their queue, so that opening the queue does not enable them.
    QList<Handover> takeFromClosedQueues(const QList<Setting>& instances) const;
    /// Whether the host is disabled in all its queues, although one of them is open on other hosts.
    bool looksOffline(const QString& host) const;
    /// The queue's instances that an unfinished bisection or rolling reboot would enable at its end.
    QList<Handover> heldTemporarily(const Queue& queue) const;
    /// Whether the journal has the instance as disabled for its whole queue.
    bool isDisabledWithQueue(const Setting& instance) const;

private:
    /// Whether somebody has enabled by hand what the journal has as disabled. Then the journal is out of date.
    bool wasOpenedElsewhere(const Queue& queue) const;
    /// Whether the journal has the instance as disabled because its host is offline.
    bool isDisabledWithHost(const Setting& instance) const;
    /// Whether it is disabled everywhere, even on a host that is open in another queue.
    bool looksClosed(const Queue& queue) const;
    bool isOpenInSomeQueue(const QString& host) const;
    Queue queueOf(const Setting& instance) const;

    QList<Queue> m_queues;
    QHash<Setting, LastChange> m_lastChanges;
    QHash<QString, OperationId> m_closings;
};

} // namespace deck
