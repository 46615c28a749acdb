#include "gui/autoscale/ScalingSettingsDialog.h"
#include "ui_ScalingSettingsDialog.h"

#include "diagnosis/autoscale/AutoscalerLog.h"
#include "gui/widgets/Manual.h"
#include "procedures/autoscale/GroupChanges.h"

#include <QRegularExpression>

namespace deck::gui {

ScalingSettingsDialog::ScalingSettingsDialog(QWidget* parent, Cluster cluster)
    : QDialog(parent), m_ui(std::make_unique<Ui::ScalingSettingsDialog>()), m_cluster(std::move(cluster))
{
    m_ui->setupUi(this);
    Manual::offerIn(*this, "autoscaling.md");
    setAttribute(Qt::WA_DeleteOnClose);
    const ScalingSettings& present = m_cluster.profile.scaling;
    m_ui->awsGroup->setEnabled(m_cluster.profile.access != Access::Simulated);
    m_ui->region->setText(present.awsRegion);
    m_ui->profile->setText(present.awsProfile);
    m_ui->endpoint->setText(present.awsEndpoint);
    m_ui->groups->setText(present.awsGroups.join(", "));
    m_ui->logPath->setText(present.logPath);
    m_ui->logPath->setPlaceholderText(autoscale::usualLogPath);
    m_ui->usualPrice->setText(editableAmount(present.price));
    m_ui->currency->setText(present.currency);
    m_ui->billing->setCurrentIndex(qToUnderlying(present.billing));
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ScalingSettingsDialog::~ScalingSettingsDialog() = default;

Result<ScalingSettings> ScalingSettingsDialog::settings() const
{
    static const QRegularExpression comma(R"(\s*,\s*)");
    DECK_LET(price, parseOptionalAmount(m_ui->usualPrice->text(), QLocale()));
    return ScalingSettings{m_ui->region->text().trimmed(),
                           m_ui->profile->text().trimmed(),
                           m_ui->endpoint->text().trimmed(),
                           m_ui->groups->text().trimmed().split(comma, Qt::SkipEmptyParts),
                           m_ui->logPath->text().trimmed(),
                           price,
                           static_cast<Billing>(m_ui->billing->currentIndex()),
                           m_ui->currency->text().trimmed()};
}

void ScalingSettingsDialog::accept()
{
    const Result<ScalingSettings> wanted = settings();
    if (!wanted)
        return m_ui->problem->showError(wanted.error());
    m_saving.start(
        [cluster = m_cluster, wanted](const Stop&) { return autoscale::withScalingSettings(cluster, *wanted); },
        [this](const Result<Cluster>& cluster) {
            if (!cluster)
                return m_ui->problem->showError(cluster.error());
            Q_EMIT saved(*cluster);
            QDialog::accept();
        });
}

} // namespace deck::gui
