#pragma once

#include "backends/slurm/EffectiveSettings.h"
#include "backends/slurm/hosts/ConfigurationFile.h"
#include "diagnosis/hosts/HostLayout.h"

namespace deck::slurm {

struct ControllerAddress {
    QString name;
    QString address; ///< Its name, unless another is given.
    int port = 0;
};

/// Of the one in charge, or of the primary if none answers.
ControllerAddress controllerIn(const Settings& settings);

hosts::HostLayout controllerLayout(const ControllerAddress& controller, const Settings& settings);

/// A host that has no daemons yet.
hosts::HostLayout slurmHost(const QString& name, const QString& address);

/// For the layouts of hosts, and the verdicts on them.
void addHostReaders(Readers& readers);

} // namespace deck::slurm
