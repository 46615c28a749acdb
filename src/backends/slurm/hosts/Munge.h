#pragma once

#include "backends/slurm/EffectiveSettings.h"
#include "backends/slurm/hosts/ConfigurationFile.h"
#include "diagnosis/hosts/Verdict.h"

namespace deck::slurm {

/// Adds munged and its checks, unless the cluster authenticates in another way. The key itself is never read: a host
/// only decodes an empty credential that the head node has made.
void addMunge(hosts::HostLayout& layout, const Settings& settings);

/// munged does not work there, or does not accept the head node's credentials.
hosts::MaybeVerdict judgeMunge(const hosts::HostState& host);

} // namespace deck::slurm
