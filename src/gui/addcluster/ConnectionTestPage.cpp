#include "gui/addcluster/ConnectionTestPage.h"
#include "ui_ConnectionTestPage.h"

#include "gui/widgets/Documents.h"
#include "wiring/Connect.h"

namespace deck::gui {

ConnectionTestPage::ConnectionTestPage(const ConnectionPage& connection, std::shared_ptr<History> history,
                                       std::shared_ptr<Prompter> prompter)
    : m_ui(std::make_unique<Ui::ConnectionTestPage>()), m_connection(connection), m_history(std::move(history)),
      m_prompter(std::move(prompter))
{
    m_ui->setupUi(this);
}

ConnectionTestPage::~ConnectionTestPage() = default;

void ConnectionTestPage::initializePage()
{
    using Tested = std::pair<Cluster, ClusterOverview>;
    ClusterProfile profile = m_connection.profile();
    // Without its id, the test stores nothing under the cluster that is being edited.
    profile.id = {};
    m_hasFailed = false;
    m_cluster.reset();
    m_ui->problem->hide();
    m_ui->busy->show();
    m_ui->findings->display(Document().paragraph(tr("Connecting to %1…").arg(profile.address())));

    const auto test = [history = m_history, prompter = m_prompter, profile,
                       isNew = !m_connection.isEditing()](const Stop& stop) -> Result<Tested> {
        DECK_TRY(isNew ? history->clusters.checkNameIsFree(profile.name) : Result<>());
        DECK_LET(opened, openCluster(history, profile, prompter, stop));
        DECK_LET(found, overview(opened, stop));
        return Tested{opened, found};
    };
    m_testing.start(test, [this](const Result<Tested>& tested) {
        m_ui->busy->hide();
        m_ui->findings->display(tested ? documentOf(tested->second) : Document());
        m_hasFailed = !tested;
        Q_EMIT completeChanged();
        if (!tested)
            return m_ui->problem->showError(tested.error(), {{tr("&Try Again"), [this] { initializePage(); }}});
        m_cluster = tested->first;
        m_ui->problem->showMessage(
            Banner::Tone::Information,
            m_connection.isEditing()
                ? tr("The connection works. Finish to save the settings. The cluster keeps its history.")
                : tr("The connection works. Finish to add the cluster."));
        Q_EMIT completeChanged();
    });
}

} // namespace deck::gui
