#pragma once

#include "reports/alerts/Faults.h"

namespace deck::alerts {

/// What a plain webhook gets, and what all other forms are made from. Its keys never change once released.
QJsonObject messageOf(const QString& cluster, const News& news, const QDateTime& now);
QJsonObject testMessage(const QString& cluster, const QDateTime& now);

/// The body of the request to a webhook. Text from the cluster stays text in each form.
QByteArray bodyOf(const QJsonObject& message, AlertForm form);

} // namespace deck::alerts
