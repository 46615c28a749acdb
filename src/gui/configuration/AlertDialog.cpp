#include "gui/configuration/AlertDialog.h"

#include "gui/reports/MailDialog.h"
#include "gui/widgets/Manual.h"
#include "reports/alerts/Alerting.h"
#include "ui_AlertDialog.h"

#include <QPushButton>

namespace deck::gui {

AlertDialog::AlertDialog(QWidget* parent, const Session& session)
    : QDialog(parent), m_ui(std::make_unique<Ui::AlertDialog>()), m_history(session.history()),
      m_cluster(session.profile().value_or(ClusterProfile()).id)
{
    m_ui->setupUi(this);
    Manual::offerIn(*this, "alerts.md");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Alert for %1").arg(session.profile().value_or(ClusterProfile()).title()));
    // In the order of AlertForm.
    m_ui->way->addItems({tr("Mail"), tr("Webhook (JSON)"), "Slack", "Microsoft Teams"});
    showForm();
    connect(m_ui->buttons->addButton(tr("&Mail Settings…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { (new MailDialog(this, m_history))->open(); });
    connect(m_ui->way, &QComboBox::currentIndexChanged, this, &AlertDialog::showForm);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

AlertDialog::~AlertDialog() = default;

AlertForm AlertDialog::form() const
{
    return static_cast<AlertForm>(m_ui->way->currentIndex());
}

void AlertDialog::showForm()
{
    const bool isMail = form() == AlertForm::Mail;
    m_ui->address->clear();
    m_ui->address->setEchoMode(isMail ? QLineEdit::Normal : QLineEdit::PasswordEchoOnEdit);
    m_ui->address->setPlaceholderText(isMail ? "ops@example.org" : "https://…");
}

void AlertDialog::accept()
{
    alerts::ChannelRequest request{.cluster = m_cluster,
                                   .least = m_ui->warnings->isChecked() ? Severity::Warning : Severity::Error};
    if (form() == AlertForm::Mail) {
        request.recipients = reports::addressesIn(m_ui->address->text());
    } else {
        request.webhook = m_ui->address->text().trimmed();
        request.form = form();
    }
    m_ui->buttons->setEnabled(false);
    m_saving.start([history = m_history, request](const Stop&) { return alerts::addChannel(*history, request); },
                   [this](const Result<AlertChannel>& channel) {
                       m_ui->buttons->setEnabled(true);
                       channel ? QDialog::accept() : m_ui->problem->showError(channel.error());
                   });
}

} // namespace deck::gui
