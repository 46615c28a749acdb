#include "gui/usage/GpusPage.h"

#include "gui/widgets/Icons.h"

namespace deck::gui {
namespace {

QIcon markOfGpu(const usage::GpuRow& row)
{
    constexpr std::array states{NodeState::Busy, NodeState::Idle, NodeState::Offline};
    return icon(states.at(qToUnderlying(row.use)));
}

} // namespace

GpusPage::GpusPage(Session& session)
    : ReadPage(session, Tr::tr("GPUs"), icon("gpu"), columnsOf(usage::gpuFields(), {{"state", markOfGpu}}),
               Tr::tr("The scheduler lists no GPUs."))
{
    setObjectName("gpusPage");
    addActionGroup(Tr::tr("Pivot to"));
    m_toJobs = addPivot(SectionId::Jobs, "job", [this] { return selectedJobs(); });
    m_toNodes = addPivot(SectionId::Nodes, "node", [this] {
        QStringList names;
        std::ranges::transform(selection(), std::back_inserter(names), &usage::GpuRow::node);
        return names;
    });
    addListCommands({});
}

GpusPage::Reader GpusPage::reader() const
{
    return [](const Cluster& cluster, const Stop& stop) { return usage::readGpus(cluster, {}, stop); };
}

QStringList GpusPage::selectedJobs() const
{
    QStringList ids;
    for (const usage::GpuRow& row : selection()) {
        if (row.holder)
            ids << row.holder->id.text;
    }
    return ids;
}

void GpusPage::showSelection()
{
    setObstacle(m_toJobs, selectedJobs().isEmpty() ? Tr::tr("Select GPUs that are in use.") : QString());
    setObstacle(m_toNodes, selectedKeys().isEmpty() ? Tr::tr("Select GPUs first.") : QString());

    QMap<QString, int> byUser;
    for (int position = 0; position < list().rows().rowCount(); ++position) {
        if (const usage::GpuRow& row = rowAt(position); row.holder)
            ++byUser[row.holder->user];
    }
    QStringList users = byUser.keys();
    std::ranges::stable_sort(users, std::greater(), [&](const QString& user) { return byUser[user]; });
    QList<QStringList> rows{{Tr::tr("User"), Tr::tr("GPUs")}};
    for (const QString& user : std::as_const(users))
        rows.append({user, formatCount(byUser[user])});
    details().display(users.isEmpty() ? Document() : Document().heading(Tr::tr("Who holds these GPUs")).table(rows));
}

} // namespace deck::gui
