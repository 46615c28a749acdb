#include "gui/configuration/ClustersPage.h"

#include "base/Text.h"
#include "model/NodeFields.h"

#include <QAction>

namespace deck::gui {
namespace {

std::pair<QString, const char*> faceOf(ClusterRow::Link link)
{
    switch (link) {
    case ClusterRow::Link::Connecting: return {Tr::tr("Connecting"), "waiting"};
    case ClusterRow::Link::Connected: return {Tr::tr("Connected"), "done"};
    case ClusterRow::Link::Failing: return {Tr::tr("Cannot be read"), "error"};
    case ClusterRow::Link::None: break;
    }
    return {Tr::tr("Not connected"), "inactive"};
}

ClusterRow rowOf(const ClusterProfile& profile, const Feed* feed)
{
    if (!feed)
        return {profile};
    if (feed->error())
        return {profile, ClusterRow::Link::Failing, feed->totals(), feed->error()->text()};
    return {profile, feed->hasAnswered() ? ClusterRow::Link::Connected : ClusterRow::Link::Connecting, feed->totals()};
}

} // namespace

ClustersPage::ClustersPage(Session& session) : ListSection(session, tr("Clusters"), icon("clusterdeck"), columns())
{
    setObjectName("clustersPage");
    addActionGroup(tr("Selected clusters"));
    m_show =
        addCommand("show", tr("&Show"), icon("forward"), [this] { this->session().show(selection().first().profile); });
    m_connect = addCommand("connect", tr("&Connect"), icon("online"), [this] {
        for (const ClusterRow& row : selection())
            this->session().open(row.profile);
    });
    m_disconnect = addCommand("disconnect", tr("&Disconnect"), icon("offline"), [this] {
        for (const ClusterRow& row : selection()) {
            if (row.profile.id != this->session().profile()->id)
                this->session().forget(row.profile.id);
        }
    });
    addListCommands({});
    connect(&list(), &QAbstractItemView::activated, m_show, &QAction::trigger);
    connect(&session, &Session::overviewChanged, this, &ClustersPage::showClusters);
}

QList<Column<ClusterRow>> ClustersPage::columns()
{
    const auto count = [](const char* key, const QString& title, int width,
                          const std::function<int(const Sample&)>& read) {
        return Column<ClusterRow>{key, title, width,
                                  [=](const ClusterRow& row) {
                                      return row.totals.time.isValid() ? QLocale().toString(read(row.totals))
                                                                       : QString();
                                  },
                                  [=](const ClusterRow& row) { return read(row.totals); }};
    };
    return {
        {"cluster", tr("Cluster"), 17, [](const ClusterRow& row) { return row.profile.title(); }},
        {"status",
         tr("Status"),
         14,
         [](const ClusterRow& row) { return faceOf(row.link).first; },
         {},
         [](const ClusterRow& row) { return icon(faceOf(row.link).second); }},
        count("nodes", tr("Nodes"), 6,
              [](const Sample& totals) { return std::reduce(totals.nodes.begin(), totals.nodes.end()); }),
        count("out", tr("Out of service"), 13, &Sample::nodesOutOfService),
        {"cores", tr("Cores in use"), 14,
         [](const ClusterRow& row) { return shareText(row.totals.coresInUse, row.totals.cores); },
         [](const ClusterRow& row) { return row.totals.coresInUse; }},
        count("running", tr("Running"), 8, &Sample::running),
        count("waiting", tr("Waiting"), 8, &Sample::waiting),
        timeField<ClusterRow>("read", tr("Last read"), [](const ClusterRow& row) { return row.totals.time; }),
    };
}

void ClustersPage::showClusters()
{
    QList<ClusterRow> rows;
    for (const ClusterProfile& profile : session().clusters())
        rows << rowOf(profile, session().feedOf(profile.id));
    setRows(rows, {});
}

void ClustersPage::showSelection()
{
    const QList<ClusterRow> rows = selection();
    const auto isIdle = [](const ClusterRow& row) { return row.link == ClusterRow::Link::None; };
    const auto isBehind = [&](const ClusterRow& row) {
        return !isIdle(row) && session().profile() && row.profile.id != session().profile()->id;
    };
    setObstacle(m_show, rows.size() == 1 ? QString() : tr("Select one cluster."));
    setObstacle(m_connect,
                std::ranges::any_of(rows, isIdle) ? QString() : tr("Select clusters that are not connected."));
    setObstacle(m_disconnect, std::ranges::any_of(rows, isBehind)
                                  ? QString()
                                  : tr("Select connected clusters other than the one that is shown."));
    if (rows.size() != 1)
        return details().display(Document().paragraph(
            tr("Connected clusters are all polled, and a new fault on any of them is announced.")));
    const ClusterProfile& profile = rows.first().profile;
    const QString howChanged = profile.sudo ? tr("Through sudo") : tr("Allowed");
    details().display(
        Document()
            .heading(profile.title())
            .properties(
                {{tr("Head node"), profile.access == Access::Simulated ? QString() : profile.address()},
                 {tr("Jump hosts"), profile.ssh.jumpHosts},
                 {tr("Fails over to"), profile.ssh.otherHosts.join(", ")},
                 {tr("Scheduler"), profile.scheduler},
                 {tr("Key"), profile.ssh.identityFile},
                 {tr("Set-up line"), profile.setupLine.isEmpty() ? QString() : tr("Not shown here. See Edit Cluster.")},
                 {tr("Changes"), profile.readOnly ? tr("None: it is read-only") : howChanged}})
            .warning(rows.first().error));
}

} // namespace deck::gui
