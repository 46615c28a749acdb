#pragma once

#include <QRandomGenerator>
#include <QString>

namespace deck {

/// A cluster's row in the history. Unlike its name, it is never reused.
enum class ClusterId : qint64 {};

/// As the scheduler writes it: "123", "123_4", "123+1".
struct JobId {
    QString text;

    bool operator==(const JobId&) const = default;
};

/// Random, so that the tags of two workstations on one cluster differ.
struct OperationId {
    QString text;

    static OperationId generate()
    {
        return {QString::number(QRandomGenerator::system()->generate(), 16).rightJustified(8, '0')};
    }
    /// Marks what this operation leaves on a cluster.
    QString tag() const { return "clusterdeck:" + text; }
    bool operator==(const OperationId&) const = default;
};

} // namespace deck
