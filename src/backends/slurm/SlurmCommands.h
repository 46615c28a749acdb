#pragma once

#include "model/ProbeJob.h"
#include "model/Setting.h"
#include "site/Command.h"

namespace deck::slurm {

/// A command whose output does not depend on the login's variables.
Command query(const QStringList& words);

/// A call of scontrol that changes something.
Command control(const QStringList& arguments);

Result<Command> changeCommand(const QList<Change>& alike);

} // namespace deck::slurm
