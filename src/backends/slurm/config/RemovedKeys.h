#pragma once

#include "backends/slurm/config/ConfigurationText.h"

namespace deck::slurm {

/// The keys that the file lacks, although the controller runs with a value that is not Slurm's default. A key whose
/// default is not known counts as removed, unless its value is empty, zero or off.
QStringList keysRemovedFrom(const ConfigurationText::Values& file, const QMap<QString, QString>& running);

} // namespace deck::slurm
