#include "gui/bisect/SuspectsPage.h"
#include "ui_SuspectsPage.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "gui/widgets/Documents.h"
#include "procedures/NodeActions.h"

namespace deck::gui {

SuspectsPage::SuspectsPage(BisectDraft& draft) : m_ui(std::make_unique<Ui::SuspectsPage>()), m_draft(draft)
{
    m_ui->setupUi(this);
    m_ui->hostList->setText(foldHostList(draft.settings.suspects));
    m_ui->listed->setChecked(!draft.settings.suspects.isEmpty());
    m_ui->suspectsGroup->setEnabled(false);
    for (QRadioButton* choice : {m_ui->allNodes, m_ui->oneQueue, m_ui->listed})
        connect(choice, &QRadioButton::clicked, this, &SuspectsPage::countSuspects);
    connect(m_ui->queue, &QComboBox::activated, m_ui->oneQueue, &QRadioButton::click);
    connect(m_ui->hostList, &QLineEdit::textEdited, m_ui->listed, &QRadioButton::click);
}

SuspectsPage::~SuspectsPage() = default;

void SuspectsPage::initializePage()
{
    if (std::exchange(m_draft.hasFewerSuspects, false)) {
        m_ui->hostList->setText(foldHostList(m_draft.settings.suspects));
        m_ui->listed->setChecked(true);
    }
    m_ui->problem->hide();
    m_ui->busy->show();
    m_loading.start(
        [cluster = m_draft.cluster](const Stop& stop) { return overview(cluster, stop); },
        [this](const Result<ClusterOverview>& found) {
            m_ui->busy->hide();
            if (!found)
                return m_ui->problem->showError(found.error(), {{tr("Try Again"), [this] { initializePage(); }}});
            m_ui->overview->display(documentOf(*found));
            showNodes(found->nodes);
        });
}

void SuspectsPage::showNodes(const QList<Node>& nodes)
{
    m_nodes = nodes;
    for (const Node& node : nodes)
        m_draft.queues += without(node.queues, m_draft.queues);
    m_ui->queue->addItems(m_draft.queues.mid(m_ui->queue->count()));
    m_ui->suspectsGroup->setEnabled(true);
    m_ui->healthOffer->showMessage(
        Banner::Tone::Information,
        tr("A health check is quicker than a search, changes nothing, and often finds the bad node."),
        {{tr("Check &Health First"), [this] { Q_EMIT healthCheckWanted(); }}});
    countSuspects();
}

Result<QList<Node>> SuspectsPage::chosenNodes() const
{
    if (m_ui->listed->isChecked()) {
        DECK_LET(names, expandHostList(m_ui->hostList->text()));
        return pickNodes(m_nodes, names);
    }
    QList<Node> nodes = m_nodes;
    if (m_ui->oneQueue->isChecked())
        nodes.removeIf([queue = m_ui->queue->currentText()](const Node& node) { return !node.queues.contains(queue); });
    return nodes;
}

void SuspectsPage::countSuspects()
{
    const Result<QList<Node>> nodes = chosenNodes();
    QStringList skipped;
    m_draft.settings.suspects.clear();
    for (const Node& node : nodes.value_or(QList<Node>())) {
        m_draft.settings.suspects << node.name;
        if (!node.inService())
            skipped << node.name;
    }
    m_draft.suspectsInService = m_draft.settings.suspects.size() - skipped.size();

    QString text = tr("%1 will be searched.").arg(nodeCount(m_draft.suspectsInService));
    if (!skipped.isEmpty())
        text += ' ' + tr("Nodes that are out of service are skipped: %1").arg(foldHostList(skipped));
    m_ui->count->setText((nodes ? text : nodes.error().text()).left(400));
    Q_EMIT completeChanged();
}

} // namespace deck::gui
