#include "gui/deferral/StraysPage.h"
#include "ui_StraysPage.h"

#include "base/Text.h"
#include "gui/widgets/Dialogs.h"

namespace deck::gui {
namespace {

QTreeWidgetItem* makeStrayItem(const deferral::StrayNode& stray, const QStringList& daemons)
{
    QString remark = stray.processes.isEmpty() ? StraysPage::tr("No process is busy now.") : QString();
    if (stray.failure)
        remark = stray.failure->text().simplified();
    const QString text =
        stray.node.offline ? StraysPage::tr("%1, load %L2, offline") : StraysPage::tr("Drain %1, load %L2");
    auto* item = new QTreeWidgetItem({text.arg(oneLine(stray.node.name)).arg(stray.node.load.value_or(0), 0, 'f', 2),
                                      {},
                                      {},
                                      {},
                                      {},
                                      oneLine(remark)});
    item->setToolTip(5, plainToolTip(remark));
    if (!stray.node.offline)
        item->setCheckState(0, Qt::Unchecked);
    for (const Process& process : stray.processes) {
        const QString protection = deferral::protectionOf(process, daemons);
        auto* child =
            new QTreeWidgetItem(item, {StraysPage::tr("End %1 (%2)").arg(oneLine(process.name)).arg(process.pid),
                                       oneLine(process.user), cpuText(process), formatSize(process.memory),
                                       formatDuration(process.age), oneLine(process.commandLine)});
        child->setCheckState(0, Qt::Unchecked);
        child->setDisabled(!protection.isEmpty());
        child->setToolTip(0, protection.isEmpty() ? QString() : plainToolTip(protection));
    }
    return item;
}

} // namespace

StraysPage::StraysPage(Cluster cluster, QStringList nodes)
    : m_ui(std::make_unique<Ui::StraysPage>()), m_cluster(std::move(cluster)), m_nodes(std::move(nodes))
{
    m_ui->setupUi(this);
    m_ui->jobsGroup->hide();
    int column = 0;
    for (const int characters : {36, 11, 10, 10, 11})
        m_ui->strays->setColumnWidth(column++, fontMetrics().horizontalAdvance('0') * characters);
    m_ui->deferred->setColumnWidth(0, m_ui->strays->columnWidth(0));
    for (const QTreeWidget* tree : {m_ui->strays, m_ui->deferred})
        connect(tree, &QTreeWidget::itemChanged, this, &QWizardPage::completeChanged);
    connect(m_ui->again, &QPushButton::clicked, this, &StraysPage::initializePage);
}

StraysPage::~StraysPage() = default;

deferral::StrayRemedy StraysPage::remedy() const
{
    const auto isTicked = [](const QTreeWidgetItem* item) { return item->checkState(0) == Qt::Checked; };
    deferral::StrayRemedy wanted{.force = m_ui->force->isChecked()};
    for (int row = 0; row < m_ui->strays->topLevelItemCount(); ++row) {
        const QTreeWidgetItem* item = m_ui->strays->topLevelItem(row);
        const deferral::StrayNode& stray = m_found.strays.nodes[row];
        if (isTicked(item))
            wanted.drain << stray.node.name;
        for (int index = 0; index < item->childCount(); ++index) {
            if (isTicked(item->child(index)))
                wanted.end.append({stray.node.name, stray.processes[index].identity()});
        }
    }
    for (int row = 0; row < m_ui->deferred->topLevelItemCount(); ++row) {
        if (isTicked(m_ui->deferred->topLevelItem(row)))
            wanted.release << m_found.deferred[row].subject();
    }
    return wanted;
}

bool StraysPage::isComplete() const
{
    return !remedy().isEmpty();
}

void StraysPage::initializePage()
{
    m_ui->problem->hide();
    m_ui->busy->show();
    m_loading.start(
        [cluster = m_cluster, nodes = m_nodes](const Stop& stop) -> Result<Found> {
            DECK_LET(strays, deferral::findStrays(cluster, {nodes}, stop));
            DECK_LET(deferred, deferral::deferredJobs(cluster, stop));
            return Found{strays, deferred};
        },
        [this](const Result<Found>& found) {
            m_ui->busy->hide();
            found ? showFound(*found) : m_ui->problem->showError(found.error());
        });
}

void StraysPage::showFound(const Found& found)
{
    m_ui->strays->clear();
    m_ui->deferred->clear();
    m_found = found;
    for (const deferral::StrayNode& stray : found.strays.nodes)
        m_ui->strays->addTopLevelItem(makeStrayItem(stray, m_cluster.daemons));
    m_ui->strays->expandAll();
    for (const Fault& fault : found.deferred) {
        auto* item = new QTreeWidgetItem({oneLine(tr("Release %1").arg(fault.subject())), oneLine(fault.user),
                                          oneLine(fault.obstacle.isEmpty() ? fault.message : fault.obstacle)});
        item->setToolTip(2, plainToolTip(item->text(2)));
        item->setCheckState(0, m_suggested.contains(fault.subject()) && fault.obstacle.isEmpty() ? Qt::Checked
                                                                                                 : Qt::Unchecked);
        item->setDisabled(!fault.obstacle.isEmpty());
        m_ui->deferred->addTopLevelItem(item);
    }
    m_ui->jobsGroup->setVisible(!found.deferred.isEmpty());
    if (!found.strays.notes.isEmpty() || found.strays.nodes.isEmpty())
        m_ui->problem->showMessage(Banner::Tone::Information, found.strays.notes.isEmpty()
                                                                  ? tr("No node has load without a job.")
                                                                  : found.strays.notes.join('\n'));
    Q_EMIT completeChanged();
}

} // namespace deck::gui
