#include "gui/bisect/ProbePage.h"
#include "ui_ProbePage.h"

#include <QStandardItemModel>

namespace deck::gui {

using bisect::ProbeKind;

ProbePage::ProbePage(BisectDraft& draft) : m_ui(std::make_unique<Ui::ProbePage>()), m_draft(draft)
{
    m_ui->setupUi(this);
    const bisect::ProbeSettings defaults;
    m_ui->timeout->setValue(static_cast<int>(defaults.timeout / 1min));
    m_ui->slowAfter->setValue(static_cast<int>(defaults.slowAfter.count()));
    m_ui->cores->setValue(defaults.cores);
    m_ui->coresWithin->setValue(static_cast<int>(defaults.coresWithin.count()));
    const QString lack = draft.cluster.scheduler->lacks(Feature::JobAcrossNodes);
    QStandardItem* once = qobject_cast<QStandardItemModel*>(m_ui->placement->model())
                              ->item(qToUnderlying(bisect::Placement::OnceAcrossSuspects));
    once->setEnabled(lack.isEmpty());
    once->setToolTip(lack);
    m_ui->byPairs->setEnabled(lack.isEmpty());
    m_ui->byPairs->setToolTip(lack);
    for (QRadioButton* choice : findChildren<QRadioButton*>())
        connect(choice, &QRadioButton::toggled, this, &ProbePage::showFields);
    showFields();
}

ProbePage::~ProbePage() = default;

void ProbePage::initializePage()
{
    if (m_ui->queue->count() == 1)
        m_ui->queue->addItems(m_draft.queues);
}

bool ProbePage::validatePage()
{
    m_draft.settings.probe = {
        .kind = kind(),
        .commandLine = m_ui->command->text().trimmed(),
        .timeout = m_ui->timeout->value() * 1min,
        .queue = m_ui->queue->currentIndex() > 0 ? m_ui->queue->currentText() : QString(),
        .placement = bisect::placementKeys.values()[m_ui->placement->currentIndex()],
        .slowAfter = Seconds(m_ui->slowAfter->value()),
        .cores = m_ui->cores->value(),
        .coresWithin = Seconds(m_ui->coresWithin->value()),
        .mayPreempt = m_ui->mayPreempt->isChecked(),
    };
    m_draft.inPairs.reset();
    if (m_ui->byPairs->isChecked()) {
        const Result<std::optional<double>> expected = parseOptionalAmount(m_ui->expected->text(), locale());
        if (!expected)
            return m_ui->problem->check(fail(expected.error()));
        m_draft.inPairs = {.suspects = m_draft.settings.suspects,
                           .probe = m_draft.settings.probe,
                           .criteria = {.figureLabel = m_ui->figure->text().trimmed(),
                                        .lowerIsBetter = m_ui->lowerIsBetter->isChecked(),
                                        .expected = *expected},
                           .wholeNodes = m_ui->wholeNodes->isChecked()};
        m_draft.inPairs->probe.placement = pairs::usualPlacementOf(m_draft.settings.probe.commandLine);
        return m_ui->problem->check(pairs::validate(*m_draft.inPairs));
    }
    return m_ui->problem->check(bisect::validate({.probe = m_draft.settings.probe}));
}

ProbeKind ProbePage::kind() const
{
    if (m_ui->byCores->isChecked())
        return ProbeKind::JobCores;
    if (m_ui->byExitStatus->isChecked() || m_ui->byPairs->isChecked())
        return ProbeKind::JobExitStatus;
    if (m_ui->byRunTime->isChecked())
        return ProbeKind::JobRunTime;
    return m_ui->byShellLine->isChecked() ? ProbeKind::ShellLine : ProbeKind::Person;
}

QString ProbePage::explanation() const
{
    if (m_ui->byPairs->isChecked())
        return tr("Your command, such as an MPI or NCCL benchmark, runs on all pairs of nodes at once. It finds "
                  "several bad nodes in two rounds.");
    const QString statuses = tr("Exit status 0 means healthy, 125 means undecided, and 126 or 127 aborts the search. "
                                "Any other status means that the symptom is present.");
    switch (kind()) {
    case ProbeKind::JobCores:
        return tr("Each step submits a job of many one-core tasks, counts how many run at once, and cancels the job.");
    case ProbeKind::JobExitStatus: return tr("Each step submits your command as a job.") + ' ' + statuses;
    case ProbeKind::JobRunTime: return tr("Each step submits your command as a job, and cancels it once it is slow.");
    case ProbeKind::ShellLine:
        return statuses + ' ' + tr("$CLUSTERDECK_INCLUDED and $CLUSTERDECK_EXCLUDED list the suspects of the step.");
    case ProbeKind::Person: break;
    }
    return tr("The search waits at each step until you say whether the symptom shows.");
}

void ProbePage::showFields()
{
    const bisect::ProbeSettings probe{.kind = kind()};
    const bool isSweep = probe.kind == ProbeKind::JobCores;
    const bool hasCommand = !isSweep && probe.kind != ProbeKind::Person;
    m_ui->explanation->setText(explanation());
    m_ui->form->setRowVisible(m_ui->command, hasCommand);
    m_ui->form->setRowVisible(m_ui->timeout, hasCommand);
    m_ui->form->setRowVisible(m_ui->placement, probe.isJob() && !isSweep && !m_ui->byPairs->isChecked());
    m_ui->form->setRowVisible(m_ui->expected, m_ui->byPairs->isChecked());
    const bool isBenchmark =
        m_ui->byPairs->isChecked() && m_draft.cluster.scheduler->lacks(Feature::BenchmarkJobs).isEmpty();
    for (QWidget* field : QList<QWidget*>{m_ui->figure, m_ui->lowerIsBetter, m_ui->wholeNodes})
        m_ui->form->setRowVisible(field, isBenchmark);
    m_ui->form->setRowVisible(m_ui->slowAfter, probe.kind == ProbeKind::JobRunTime);
    m_ui->form->setRowVisible(m_ui->cores, isSweep);
    m_ui->form->setRowVisible(m_ui->coresWithin, isSweep);
    m_ui->form->setRowVisible(m_ui->queue, probe.isJob());
    m_ui->form->setRowVisible(m_ui->mayPreempt, probe.isJob());
    m_ui->problem->hide();
}

} // namespace deck::gui
