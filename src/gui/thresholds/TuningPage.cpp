#include "gui/thresholds/TuningPage.h"
#include "ui_TuningPage.h"

#include "base/Text.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Icons.h"
#include <QCompleter>

namespace deck::gui {

TuningPage::TuningPage(Cluster cluster, TuningArea area, QString firstTarget)
    : m_ui(std::make_unique<Ui::TuningPage>()), m_cluster(std::move(cluster)), m_area(area),
      m_firstTarget(std::move(firstTarget))
{
    m_ui->setupUi(this);
    m_ui->content->hide();
    nameArea();
    m_ui->addAccount->hide();
    m_ui->permanent->setVisible(area == TuningArea::Queues &&
                                m_cluster.scheduler->lacks(Feature::ConfigurationFile).isEmpty());
    connect(m_ui->addAccount, &QPushButton::clicked, this, &TuningPage::accountWanted);
    for (const auto& [one, other] : {std::pair{m_ui->permanent, m_ui->temporary}, {m_ui->temporary, m_ui->permanent}})
        connect(one, &QCheckBox::clicked, other, [box = other] { box->setChecked(false); });
    m_ui->effects->setColumnWidth(0, fontMetrics().horizontalAdvance('0') * 20);
    m_ui->effects->setColumnWidth(1, fontMetrics().horizontalAdvance('0') * 50);
    connect(m_ui->target, &QComboBox::activated, this, &TuningPage::showTarget);
    connect(m_ui->target, &QComboBox::editTextChanged, this, &TuningPage::completeChanged);
    connect(m_ui->otherField, &QComboBox::textActivated, this, [this](const QString& name) {
        m_ui->otherField->setCurrentIndex(-1);
        m_ui->fields->setValue({name, {}});
    });
    connect(m_ui->fields, &FieldsForm::edited, this, [this](const QString& field) {
        m_chartedField = field;
        updateForecast();
    });
    for (QCheckBox* remedy : {m_ui->enable, m_ui->clearErrors})
        connect(remedy, &QCheckBox::clicked, this, &TuningPage::updateForecast);
    connect(m_ui->temporary, &QCheckBox::toggled, m_ui->hours, &QWidget::setEnabled);
}

TuningPage::~TuningPage() = default;

void TuningPage::nameArea()
{
    if (m_area == TuningArea::Queues)
        return;
    const bool isOfLimits = m_area == TuningArea::Limits;
    setTitle(isOfLimits ? tr("Which limits should change?") : tr("Which settings should change?"));
    setSubTitle(
        isOfLimits
            ? tr("The effect shows as you type. Clear a field to remove its limit, or to use the inherited limit.")
            : tr("The next page shows the lines that change. Empty a field to remove its key."));
    m_ui->targetLabel->setText(isOfLimits ? tr("&Limits of:") : tr("&Line:"));
    m_ui->otherField->setPlaceholderText(isOfLimits ? tr("Add a limit") : tr("Add a setting"));
    // A host list may name only some nodes of a line, and a site may have thousands of users.
    m_ui->target->setEditable(true);
    m_ui->target->setInsertPolicy(isOfLimits ? QComboBox::NoInsert : QComboBox::InsertAtBottom);
    m_ui->target->completer()->setFilterMode(Qt::MatchContains);
    m_ui->target->completer()->setCompletionMode(QCompleter::PopupCompletion);
}

TuningRequest TuningPage::request() const
{
    return {.area = m_area,
            .target = m_ui->target->itemText(m_ui->target->currentIndex()),
            .edits = m_ui->fields->edits(),
            .enable = m_ui->enable->isChecked(),
            .clearErrors = m_ui->clearErrors->isChecked(),
            .revertAfter =
                m_ui->temporary->isChecked() ? std::optional<Seconds>(m_ui->hours->value() * 1h) : std::nullopt,
            .isPermanent = m_ui->permanent->isChecked()};
}

bool TuningPage::isComplete() const
{
    const TuningRequest wanted = request();
    // Text that was typed into the box and not entered names another target than the fields are of.
    const bool showsItsTarget = m_ui->target->currentText() == wanted.target;
    return m_isValid && showsItsTarget && (!wanted.edits.isEmpty() || wanted.enable || wanted.clearErrors);
}

void TuningPage::initializePage()
{
    m_ui->problem->hide();
    m_ui->busy->show();
    m_loading.start([cluster = m_cluster, area = m_area](const Stop& stop) { return readTuning(cluster, area, stop); },
                    [this](const Result<std::shared_ptr<const Tuning>>& tuning) {
                        m_ui->busy->hide();
                        if (tuning)
                            showTuning(*tuning);
                        else
                            m_ui->problem->showError(tuning.error(), {{tr("Try Again"), [this] { initializePage(); }}});
                    });
}

void TuningPage::showTuning(const std::shared_ptr<const Tuning>& tuning)
{
    m_tuning = tuning;
    if (m_ui->target->count() > 0)
        m_firstTarget = request().target;
    m_ui->target->clear();
    m_ui->target->addItems(tuning->targets());
    m_ui->target->setCurrentIndex(std::max(m_ui->target->findText(m_firstTarget), 0));
    m_ui->addAccount->setVisible(!tuning->targets().filter("account=").isEmpty());
    m_ui->content->show();
    showTarget();
}

void TuningPage::showTarget()
{
    const QString target = m_ui->target->itemText(m_ui->target->currentIndex());
    m_ui->otherField->clear();
    m_ui->otherField->addItems(m_tuning->otherFields(target));
    m_ui->otherField->setVisible(m_ui->otherField->count() > 0);
    m_ui->fields->setFields(m_tuning->fields(target).value_or(QList<TunableField>()));
    m_ui->enable->setChecked(false);
    m_ui->clearErrors->setChecked(false);
    m_ui->suggestion->hide();
    m_loading.start([tuning = m_tuning, target](const Stop&) { return tuning->suggest(target); },
                    [this](const std::optional<Suggestion>& suggestion) {
                        if (!suggestion)
                            return;
                        const auto use = [this, edit = suggestion->edit] {
                            m_ui->suggestion->hide();
                            m_ui->fields->setValue(edit);
                        };
                        m_ui->suggestion->showMessage(Banner::Tone::Information, suggestion->reason,
                                                      {{tr("&Use %1").arg(suggestion->edit.value), use}});
                    });
    updateForecast();
}

void TuningPage::updateForecast()
{
    m_isValid = false;
    Q_EMIT completeChanged();
    m_forecasting.start([cluster = m_cluster, tuning = m_tuning,
                         wanted = request()](const Stop&) { return forecastFor(cluster, *tuning, wanted); },
                        [this](const Result<Forecast>& forecast) { showForecast(forecast); });
}

void TuningPage::showForecast(const Result<Forecast>& forecast)
{
    m_isValid = forecast.has_value();
    Q_EMIT completeChanged();
    if (!forecast)
        return m_ui->warnings->showError(forecast.error());
    if (forecast->warnings.isEmpty())
        m_ui->warnings->hide();
    else
        m_ui->warnings->showMessage(Banner::Tone::Warning, forecast->warnings.join('\n'));

    m_ui->summary->setText(forecast->summary);
    m_ui->chart->setVisible(!forecast->gauges.isEmpty());
    if (!forecast->gauges.isEmpty()) {
        const QString field = forecast->gauges.contains(m_chartedField) ? m_chartedField : forecast->gauges.firstKey();
        m_ui->chart->display(field, forecast->gauges[field]);
    }
    showEffects(forecast->effects);
    showObstacles(forecast->obstacles);
}

void TuningPage::showObstacles(const QList<Obstacle>& obstacles)
{
    QStringList texts;
    for (const Obstacle& obstacle : obstacles)
        texts << obstacle.text;
    const auto has = [&](Obstacle::Kind kind) { return std::ranges::count(obstacles, kind, &Obstacle::kind) > 0; };
    m_ui->obstacles->setText(texts.join('\n'));
    m_ui->obstacles->setVisible(!texts.isEmpty());
    m_ui->enable->setVisible(has(Obstacle::Kind::Disabled));
    m_ui->clearErrors->setVisible(has(Obstacle::Kind::InError));
}

void TuningPage::showEffects(const QList<Effect>& effects)
{
    // Those that change come first.
    constexpr qsizetype mostRows = 500;
    static const QMap<Effect::Direction, const char*> icons{{Effect::Direction::Blocked, "error"},
                                                            {Effect::Direction::Freed, "done"},
                                                            {Effect::Direction::Uncertain, "question"},
                                                            {Effect::Direction::StaysBlocked, "alarm"},
                                                            {Effect::Direction::Unchanged, "idle"}};
    m_ui->effects->clear();
    for (const Effect& effect : effects.mid(0, mostRows)) {
        auto* item = new QTreeWidgetItem(m_ui->effects, {oneLine(effect.subject), effect.now,
                                                         effect.after == effect.now ? tr("the same") : effect.after});
        item->setIcon(0, icon(icons[effect.direction]));
        item->setToolTip(1, plainToolTip(effect.now));
        item->setToolTip(2, plainToolTip(effect.after));
    }
    if (effects.size() > mostRows)
        new QTreeWidgetItem(m_ui->effects, {tr("and %L1 more").arg(effects.size() - mostRows)});
}

} // namespace deck::gui
