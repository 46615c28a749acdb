#pragma once

#include "model/Tuning.h"

namespace deck::slurm {

/// A partition's attributes as scontrol prints them. Its two memory limits share one place, so they are one attribute,
/// "MaxMem", with a value such as "PerNode=4096".
using PartitionLimits = QMap<QString, QString>;

/// By the partition's name, from `scontrol -o show partition`.
QMap<QString, PartitionLimits> parsePartitionLimits(QStringView text);

QList<TunableField> fieldsOf(const PartitionLimits& limits);

/// Validates the value, and stores it as scontrol will print it, so that it can be read back.
Result<> applyEdit(PartitionLimits& limits, const Edit& edit);

/// As `scontrol update` and slurm.conf take it: "MaxTime=01:00:00".
QString assignment(const QString& attribute, const QString& value);

/// A time in upper case, in Slurm's forms or like 2H, as Slurm will print it. It rounds up to a minute.
std::optional<QString> normalTime(const QString& value);

} // namespace deck::slurm
