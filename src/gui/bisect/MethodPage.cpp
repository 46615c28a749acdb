#include "gui/bisect/MethodPage.h"
#include "ui_MethodPage.h"

namespace deck::gui {

MethodPage::MethodPage(BisectDraft& draft) : m_ui(std::make_unique<Ui::MethodPage>()), m_draft(draft)
{
    m_ui->setupUi(this);
    connect(m_ui->takeOffline, &QRadioButton::toggled, m_ui->offlineOptions, &QWidget::setEnabled);
    connect(m_ui->wait, &QCheckBox::toggled, m_ui->waitMinutes, &QWidget::setEnabled);
}

MethodPage::~MethodPage() = default;

void MethodPage::initializePage()
{
    const auto suspects = static_cast<int>(m_draft.suspectsInService);
    m_ui->maxOffline->setMaximum(suspects);
    if (const int half = (suspects + 1) / 2; std::exchange(m_half, half) != half)
        m_ui->maxOffline->setValue(half);

    const Result<> gentleFits = bisect::validate({.probe = m_draft.settings.probe, .gentle = true});
    m_ui->gentle->setEnabled(gentleFits.has_value());
    m_ui->gentleHelp->setEnabled(gentleFits.has_value());
    m_ui->gentleHelp->setText(gentleFits ? tr("For jobs that fail or run very slowly on a bad node.")
                                         : gentleFits.error().message);
    // A job that fails or crawls shows its node without any going offline. The user's own choice stands until the probe
    // changes.
    const bool isGentleBest = m_draft.settings.probe.runsOnSuspects();
    if (std::exchange(m_proposedGentle, isGentleBest) != isGentleBest || !gentleFits)
        (isGentleBest ? m_ui->gentle : m_ui->takeOffline)->setChecked(true);
}

bool MethodPage::validatePage()
{
    bisect::Settings& settings = m_draft.settings;
    settings.gentle = m_ui->gentle->isChecked();
    // Left at half, the cap follows the number of suspects that the plan finds.
    settings.maxOffline = m_ui->maxOffline->value() == m_half ? std::nullopt : std::optional(m_ui->maxOffline->value());
    settings.waitForEmpty =
        m_ui->wait->isChecked() ? std::optional<Seconds>(m_ui->waitMinutes->value() * 1min) : std::nullopt;
    settings.repeat = m_ui->repeat->value() > 0 ? std::optional(m_ui->repeat->value()) : std::nullopt;
    settings.keepCulpritsOffline = m_ui->keepOffline->isChecked();
    return true;
}

} // namespace deck::gui
