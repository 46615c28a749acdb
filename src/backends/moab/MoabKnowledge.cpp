#include "backends/moab/MoabKnowledge.h"

#include "backends/moab/MoabJobs.h"

namespace deck::moab {

QString Knowledge::patternRisk(const QString& id) const
{
    if (readsIdsAsPatterns)
        return Tr::tr("With USEJOBREGEX, Moab would read the job id as a pattern, which longer ids match too. Turn "
                      "USEJOBREGEX off first.");
    if (!isPlainJobId(id))
        return Tr::tr("Some versions of Moab read an id with brackets as a pattern, which other jobs match. Do it by "
                      "hand, as your version's manual says.");
    return {};
}

QString Knowledge::torqueIdOf(const QString& id) const
{
    const std::scoped_lock lock(m_mutex);
    return m_torqueIds.value(id, id);
}

void Knowledge::learnTorqueIds(const QList<Element>& records)
{
    const std::scoped_lock lock(m_mutex);
    m_torqueIds.clear();
    for (const Element& record : records) {
        const QString id = record.attribute("DRMJID");
        if (!id.isEmpty() && shortJobId(id) != record.attribute("JobID"))
            m_torqueIds[record.attribute("JobID")] = id;
    }
}

} // namespace deck::moab
