#pragma once

#include "reports/alerts/Faults.h"

/// What other monitoring systems read.
namespace deck::alerts {

/// The values are the exit statuses of a Nagios plug-in.
enum class NagiosState { Ok = 0, Warning = 1, Critical = 2, Unknown = 3 };

struct NagiosAnswer {
    NagiosState state = NagiosState::Unknown;
    QString text;
};

/// Muted findings do not count. Without findings, the state is unknown if a rule could not be checked.
NagiosAnswer nagiosAnswerTo(const Result<Diagnosis>& diagnosis);

/// In Prometheus' text format. What could not be read is left out.
QByteArray prometheusText(const QString& cluster, const Look& look, const QDateTime& now);

} // namespace deck::alerts
