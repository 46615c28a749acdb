#include "gui/bisect/RunPage.h"
#include "base/HostList.h"
#include "ui_RunPage.h"

#include <QAbstractButton>

namespace deck::gui {

using bisect::Reading;

RunPage::RunPage(BisectDraft& draft) : m_ui(std::make_unique<Ui::RunPage>()), m_draft(draft)
{
    m_ui->setupUi(this);
}

RunPage::~RunPage() = default;

void RunPage::initializePage()
{
    const bisect::Settings& settings = m_draft.proposal->record.settings;
    m_ui->map->setSuspects(settings.suspects, settings.gentle);
    m_ui->activity->setText(tr("Starting…"));
    m_ui->problem->hide();
    m_ui->progress->show();
    m_ui->map->show();
    m_ui->evidence->clear();

    const auto show = [this, relay = m_relay](const bisect::Progress& progress) {
        relay.post([this, progress] { showProgress(progress); });
    };
    const auto ask = [this, relay = m_relay](const bisect::Trial& trial, const Stop& stop) -> Result<Reading> {
        const auto reading = relay.await<Reading>([this, trial](const auto& reply) { askPerson(trial, reply); }, stop);
        return reading ? Result<Reading>(*reading) : cancelled();
    };
    m_search.start([cluster = m_draft.cluster, proposal = *m_draft.proposal, audience = bisect::Audience{show, ask}](
                       const Stop& stop) { return bisect::run(cluster, proposal, audience, stop); },
                   [this](const Result<bisect::Report>& report) { finish(report); });
}

void RunPage::stop()
{
    m_search.requestStop();
    m_ui->question->hide();
    m_ui->activity->setText(tr("Stopping…"));
    wizard()->button(QWizard::CancelButton)->setEnabled(false);
}

void RunPage::showProgress(const bisect::Progress& progress)
{
    const bool restoring = progress.activity == bisect::Activity::Restoring;
    const auto done = static_cast<int>(progress.evidence.size());
    const int left = restoring ? 0 : progress.trial.stepsLeft;
    m_ui->activity->setText(restoring ? label(progress.activity)
                                      : tr("%1: %2").arg(label(progress.trial.purpose), label(progress.activity)));
    QStringList outlook{bisect::describeLead(progress.trial), tr("About %n step(s) left", nullptr, left)};
    outlook.removeAll(QString());
    m_ui->stepsLeft->setText(restoring ? QString() : outlook.join("  ·  "));
    m_ui->progress->setRange(0, done + left + 1);
    m_ui->progress->setValue(done);
    m_ui->map->showTrial(progress.trial.candidates, progress.trial.excluded);
    m_ui->evidence->setEvidence(progress.evidence);
    showWait(progress.wait);
    if (progress.activity == bisect::Activity::Probing)
        Q_EMIT clusterChanged();
}

void RunPage::showWait(const bisect::ProbeWait& wait)
{
    if (wait.reason.isEmpty())
        return m_ui->problem->hide();
    const auto leaveOut = [this, nodes = wait.fullNodes] {
        m_leftOut = nodes;
        stop();
    };
    QList<Banner::Button> buttons;
    if (!wait.fullNodes.isEmpty() && !m_draft.resumed)
        buttons.append({tr("&Leave Them Out"), leaveOut});
    m_ui->problem->showMessage(Banner::Tone::Warning, wait.reason, buttons);
}

void RunPage::askPerson(const bisect::Trial& trial, const std::function<void(Reading)>& reply)
{
    const auto answer = [this, reply](const QString& text, Reading reading) {
        return Banner::Button{text, [this, reply, reading] {
                                  m_ui->question->hide();
                                  reply(reading);
                              }};
    };
    m_ui->question->showMessage(Banner::Tone::Information, bisect::question(trial),
                                {answer(tr("&Yes"), Reading::Symptom), answer(tr("N&o"), Reading::Healthy),
                                 answer(tr("Cannot &Tell"), Reading::CannotTell)});
}

void RunPage::finish(const Result<bisect::Report>& report)
{
    wizard()->button(QWizard::CancelButton)->setEnabled(true);
    m_ui->question->hide();
    m_ui->problem->hide();
    const bool wasStopped = report.failedWith(ErrorKind::Cancelled);
    const QStringList leftOut = std::exchange(m_leftOut, {});
    QList<Banner::Button> buttons;
    if (!m_draft.resumed)
        buttons.append({tr("&Run Again"), [this] { Q_EMIT restartWanted(); }});
    if (report) {
        m_draft.report = *report;
        wizard()->next();
    } else {
        m_ui->activity->setText(tr("Stopped"));
        m_ui->stepsLeft->clear();
        m_ui->progress->hide();
        m_ui->map->hide();
        wizard()->setButtonText(QWizard::CancelButton, tr("Close"));
        if (wasStopped)
            m_ui->problem->showMessage(
                Banner::Tone::Information,
                report.error().text() + ' ' + tr("You can resume this search from the Operations Log."), buttons);
        else
            m_ui->problem->showError(report.error(), buttons);
    }
    Q_EMIT ended(report || wasStopped);
    if (wasStopped && !leftOut.isEmpty()) {
        m_draft.settings.suspects = without(m_draft.settings.suspects, leftOut);
        m_draft.hasFewerSuspects = true;
        Q_EMIT restartWanted();
    }
}

} // namespace deck::gui
