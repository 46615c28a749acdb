#include "gui/diagnose/WeightsPage.h"
#include "ui_WeightsPage.h"

#include "base/Text.h"
#include "diagnosis/PriorityRules.h"

#include <QClipboard>

namespace deck::gui {
namespace {

constexpr int greatestWeight = 2'000'000'000;
constexpr qsizetype mostPlaces = 200;

QTreeWidgetItem* makePlaceItem(const JobPriority& job, PriorityUnit unit, qsizetype place, qsizetype before,
                               bool isCompared)
{
    const QString arrow = place < before ? "▲ " : "▼ ";
    auto* item = new QTreeWidgetItem(
        {QString::number(place), place == before ? QString() : arrow + QString::number(std::abs(place - before)),
         oneLine(job.id.text), oneLine(job.user), QLocale().toString(job.cores), unit.text(job.total)});
    QFont font = item->font(0);
    font.setBold(isCompared);
    for (int column = 0; column < item->columnCount(); ++column)
        item->setFont(column, font);
    return item;
}

} // namespace

WeightsPage::WeightsPage(const FactorsPage& factors, const QString& obstacleToNice)
    : m_ui(std::make_unique<Ui::WeightsPage>()), m_factors(factors)
{
    m_ui->setupUi(this);
    m_ui->order->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_ui->niceGroup->setEnabled(obstacleToNice.isEmpty());
    if (!obstacleToNice.isEmpty())
        m_ui->niceHint->setText(obstacleToNice);
    connect(m_ui->niceGroup, &QGroupBox::toggled, this, &QWizardPage::completeChanged);
    connect(m_ui->reset, &QPushButton::clicked, this, [this] { setWeights({}); });
    connect(m_ui->byCpus, &QPushButton::clicked, this,
            [this] { setWeights(weightsByCpus(m_factors.priorities(), m_factors.compared().first())); });
    connect(m_ui->write, &QPushButton::clicked, this,
            [this] { Q_EMIT writingWanted(m_ui->lines->toPlainText().split('\n')); });
    connect(m_ui->copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_ui->lines->toPlainText()); });
}

WeightsPage::~WeightsPage() = default;

QString WeightsPage::niceJob() const
{
    return m_ui->niceJob->currentText();
}

int WeightsPage::nice() const
{
    return m_ui->nice->value();
}

bool WeightsPage::isComplete() const
{
    return m_ui->niceGroup->isChecked();
}

void WeightsPage::initializePage()
{
    if (m_fields.isEmpty()) {
        for (const Weight& weight : m_factors.priorities().weights) {
            auto* field = new QSpinBox;
            field->setObjectName(weight.factor);
            field->setRange(weight.factor == cpuFactor ? -greatestWeight : 0, greatestWeight);
            field->setSingleStep(1000);
            m_ui->fields->addRow(factorLabel(weight.factor) + ':', field);
            m_fields[weight.factor] = field;
            connect(field, &QSpinBox::valueChanged, this, &WeightsPage::showOrder);
        }
    }
    if (m_fields.isEmpty())
        setSubTitle(tr("The waiting jobs, by priority. There are no weights to try."));
    m_ui->weightsGroup->setVisible(!m_fields.isEmpty());
    m_ui->linesGroup->setVisible(!m_fields.isEmpty());
    m_ui->niceJob->clear();
    for (const JobPriority& job : m_factors.compared())
        m_ui->niceJob->addItem(job.id.text);
    setWeights({});
}

void WeightsPage::setWeights(const QMap<QString, double>& weights)
{
    for (const Weight& weight : m_factors.priorities().weights) {
        const QSignalBlocker blocker(m_fields[weight.factor]);
        m_fields[weight.factor]->setValue(
            qRound(std::min<double>(weights.value(weight.factor, weight.value), greatestWeight)));
    }
    showOrder();
}

void WeightsPage::showOrder()
{
    const Priorities& priorities = m_factors.priorities();
    QMap<QString, double> weights;
    for (const auto& [factor, field] : m_fields.asKeyValueRange())
        weights[factor] = field->value();
    const QStringList lines = weightLines(priorities, weights);
    m_ui->lines->setPlainText(lines.join('\n'));
    m_ui->copy->setEnabled(!lines.isEmpty());
    m_ui->write->setEnabled(!lines.isEmpty());
    m_ui->write->setVisible(priorities.isFileEditable);

    m_ui->order->clear();
    qsizetype place = 0;
    const QList<JobPriority> ordered = lines.isEmpty() ? priorities.jobs : reweighed(priorities, weights);
    for (const JobPriority& job : ordered) {
        const bool isCompared = std::ranges::count(m_factors.compared(), job.id, &JobPriority::id) > 0;
        if (++place <= mostPlaces || isCompared)
            m_ui->order->addTopLevelItem(
                makePlaceItem(job, priorities.unit, place, placeOf(priorities.jobs, job.id), isCompared));
    }
}

} // namespace deck::gui
