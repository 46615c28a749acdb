#include "gui/addcluster/AddClusterWizard.h"

#include "gui/addcluster/ConnectionTestPage.h"
#include "gui/widgets/Dialogs.h"

namespace deck::gui {

AddClusterWizard::AddClusterWizard(QWidget* parent, const std::shared_ptr<History>& history,
                                   const std::shared_ptr<Prompter>& prompter)
    : QWizard(parent)
{
    prepareWizard(*this, tr("Add Cluster"), Topic::Connecting);
    auto* connection = new ConnectionPage;
    m_test = new ConnectionTestPage(*connection, history, prompter);
    addPage(connection);
    addPage(m_test);
    resize(720, 620);
}

void AddClusterWizard::accept()
{
    if (!m_test->cluster() || m_saving.isRunning())
        return;
    m_saving.start(
        [tested = *m_test->cluster()](const Stop&) -> Result<Cluster> {
            Cluster cluster = tested;
            DECK_LET(profile, cluster.history->clusters.add(cluster.profile));
            cluster.profile = profile;
            return cluster;
        },
        [this](const Result<Cluster>& cluster) {
            if (!cluster)
                return showError(this, cluster.error());
            Q_EMIT added(*cluster);
            QWizard::accept();
        });
}

} // namespace deck::gui
