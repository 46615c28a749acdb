#pragma once

#include "base/Units.h"
#include "model/Device.h"

namespace deck::slurm {

/// From a node's "gpu:a100:4(S:0,1),fpga:1", or a job's "gres:gpu:2" or "cpu=4,gres/gpu:a100=2".
QList<Device> parseDevices(const QString& text);

/// The value of one resource in a list such as "cpu=4,mem=2G,gres/gpu=2". Empty if the list lacks it.
QStringView resourceIn(QStringView resources, QStringView name);
std::optional<Mebibytes> memoryIn(QStringView resources);

} // namespace deck::slurm
