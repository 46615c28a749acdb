#pragma once

#include "schedulers/thresholds/QueueConfig.h"

namespace deck::gridengine {

/// The "name value" lines of qconf, with continued lines joined.
QList<Edit> parseAttributes(QString text);
QMap<QString, QString> attributesIn(const QString& text);

/// The value on the first line that starts with the key, which is a regular expression.
QString fieldIn(const QString& text, const char* key);

/// From `qconf -sq`, for one queue or several.
QList<thresholds::QueueConfig> parseQueueConfigs(const QString& text);

/// From `qconf -sc`.
QList<thresholds::Resource> parseComplexes(const QString& text);

} // namespace deck::gridengine
