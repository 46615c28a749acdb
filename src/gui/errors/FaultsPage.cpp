#include "gui/errors/FaultsPage.h"
#include "ui_FaultsPage.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "gui/widgets/Icons.h"

#include <QTimer>

namespace deck::gui {
namespace {

// A larger group is picked as a whole, or by id on the command line.
constexpr qsizetype mostChildren = 1000;

QTreeWidgetItem* makeGroupItem(const errors::FaultGroup& group, const QHash<QString, bool>& earlierChoices)
{
    const auto stateOf = [&](const Fault& fault) {
        return earlierChoices.value(fault.subject(), !group.isClearedOnlyIfPicked()) ? Qt::Checked : Qt::Unchecked;
    };
    auto* item = new QTreeWidgetItem({oneLine(group.summary()),
                                      QLocale().toString(group.faults.size()),
                                      group.first().host,
                                      {},
                                      oneLine(group.first().message)});
    if (group.check == errors::CauseCheck::Unchecked) {
        item->setText(3, FaultsPage::tr("Not checked"));
    } else {
        const bool isGone = group.check == errors::CauseCheck::Gone;
        item->setText(3, isGone ? FaultsPage::tr("Gone") : FaultsPage::tr("Still there"));
        item->setIcon(3, icon(isGone ? "done" : "warning"));
    }
    item->setCheckState(0, stateOf(group.first()));
    if (group.faults.size() > mostChildren)
        return item;
    item->setFlags(item->flags() | Qt::ItemIsAutoTristate);
    for (const Fault& fault : group.faults) {
        const QString owner = fault.user.isEmpty() ? QString() : " (" + fault.user + ')';
        auto* child = new QTreeWidgetItem(
            item, {oneLine(fault.subject() + "  " + fault.jobName + owner), {}, {}, {}, oneLine(fault.message)});
        child->setCheckState(0, stateOf(fault));
    }
    return item;
}

} // namespace

FaultsPage::FaultsPage(Cluster cluster, const QStringList& wanted)
    : m_ui(std::make_unique<Ui::FaultsPage>()), m_cluster(std::move(cluster)), m_wanted(wanted.begin(), wanted.end())
{
    m_ui->setupUi(this);
    int column = 0;
    for (const int characters : {52, 7, 11, 15})
        m_ui->faults->setColumnWidth(column++, fontMetrics().horizontalAdvance('0') * characters);
    connect(m_ui->faults, &QTreeWidget::currentItemChanged, this, &FaultsPage::showDetails);
    connect(m_ui->recheck, &QPushButton::clicked, this, &FaultsPage::initializePage);

    // One click on a group changes each of its children.
    auto* settled = new QTimer(this);
    settled->setSingleShot(true);
    connect(m_ui->faults, &QTreeWidget::itemChanged, settled, qOverload<>(&QTimer::start));
    connect(settled, &QTimer::timeout, this, &QWizardPage::completeChanged);
}

FaultsPage::~FaultsPage() = default;

QStringList FaultsPage::picked() const
{
    QStringList subjects;
    for (int row = 0; row < m_ui->faults->topLevelItemCount(); ++row) {
        const QTreeWidgetItem* group = m_ui->faults->topLevelItem(row);
        for (int index = 0; index < m_groups[row].faults.size(); ++index) {
            if ((group->childCount() > 0 ? group->child(index) : group)->checkState(0) == Qt::Checked)
                subjects << m_groups[row].faults[index].subject();
        }
    }
    return subjects;
}

void FaultsPage::initializePage()
{
    m_ui->problem->hide();
    m_ui->busy->show();
    m_loading.start([cluster = m_cluster](const Stop& stop) { return errors::review(cluster, stop); },
                    [this](const Result<QList<errors::FaultGroup>>& groups) {
                        m_ui->busy->hide();
                        if (groups)
                            showGroups(*groups);
                        else
                            m_ui->problem->showError(groups.error());
                    });
}

void FaultsPage::showGroups(const QList<errors::FaultGroup>& groups)
{
    QHash<QString, bool> choices;
    if (!m_wanted.isEmpty()) {
        for (const errors::FaultGroup& group : groups) {
            for (const QString& subject : group.subjects())
                choices[subject] = m_wanted.contains(subject);
        }
    }
    for (const errors::FaultGroup& group : m_groups) {
        for (const QString& subject : group.subjects())
            choices[subject] = false;
    }
    for (const QString& subject : picked())
        choices[subject] = true;

    m_ui->faults->clear();
    m_groups = groups;
    for (const errors::FaultGroup& group : groups) {
        QTreeWidgetItem* item = makeGroupItem(group, choices);
        m_ui->faults->addTopLevelItem(item);
        item->setExpanded(group.faults.size() <= 5);
    }
    m_ui->faults->setCurrentItem(m_ui->faults->topLevelItem(0));
    if (groups.isEmpty())
        m_ui->problem->showMessage(Banner::Tone::Information, tr("Nothing is in error."));
    Q_EMIT completeChanged();
}

void FaultsPage::showDetails(QTreeWidgetItem* item)
{
    const int row = item ? m_ui->faults->indexOfTopLevelItem(item->parent() ? item->parent() : item) : -1;
    if (row < 0)
        return m_ui->details->display({});
    const errors::FaultGroup& group = m_groups[row];
    const Fault& fault = group.faults[item->parent() ? item->parent()->indexOfChild(item) : 0];
    m_ui->details->display(
        Document()
            .heading(group.summary())
            .properties({{fault.clearing.setting.isOfJob() ? tr("Jobs") : tr("Queues"), briefList(group.subjects())},
                         {tr("Host"), fault.host},
                         {tr("The scheduler says"), fault.message},
                         {tr("Checked now"), group.finding}}));
}

} // namespace deck::gui
