#pragma once

#include "base/Field.h"
#include "changes/Cluster.h"
#include "model/Usage.h"
#include "procedures/usage/Noted.h"

namespace deck::usage {

/// One GPU of a node.
struct GpuRow {
    enum class Use { Held, Free, Unavailable };

    QString node;
    int index = 0;
    bool isIndexKnown = true; ///< Otherwise the index only counts the node's GPUs.
    QString type;
    Use use = Use::Free;
    std::optional<Job> holder; ///< Empty also for a job that this account cannot see.
};

inline const EnumKeys<GpuRow::Use> gpuUseKeys{
    {GpuRow::Use::Held, "held"}, {GpuRow::Use::Free, "free"}, {GpuRow::Use::Unavailable, "unavailable"}};

/// Of these nodes, or of all.
Result<Noted<GpuRow>> readGpus(const Cluster& cluster, const QStringList& names, const Stop& stop);
QString label(GpuRow::Use use);
QList<Field<GpuRow>> gpuFields();

} // namespace deck::usage
