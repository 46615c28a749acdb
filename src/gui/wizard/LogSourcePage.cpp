#include "gui/wizard/LogSourcePage.h"
#include "ui_LogSourcePage.h"

#include "diagnosis/LogText.h"

#include "diagnosis/LogFile.h"
#include "gui/widgets/Dialogs.h"
#include <QFileDialog>
#include <QFontDatabase>
#include <QScrollBar>
#include <QTimeZone>

namespace deck::gui {

LogSourcePage::LogSourcePage(const std::optional<Cluster>& cluster, const QString& usualPath, const QString& sampleLine)
    : m_ui(std::make_unique<Ui::LogSourcePage>()), m_cluster(cluster)
{
    m_ui->setupUi(this);
    m_ui->remotePath->setText(usualPath);
    m_ui->log->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_ui->log->setPlaceholderText(tr("Paste lines such as:") + '\n' + sampleLine);
    m_ui->zone->addItem(tr("As on this computer"));
    for (const QByteArray& zone : QTimeZone::availableTimeZoneIds())
        m_ui->zone->addItem(zone, zone);
    for (QWidget* widget : QList<QWidget*>{m_ui->live, m_ui->remotePath, m_ui->fetch})
        widget->setEnabled(cluster.has_value());
    (cluster ? m_ui->live : m_ui->fromLog)->setChecked(true);

    connect(m_ui->live, &QRadioButton::toggled, this, &QWizardPage::completeChanged);
    connect(m_ui->log, &QPlainTextEdit::textChanged, this, [this] {
        m_hiddenStart.clear();
        m_ui->fromLog->setChecked(true);
        Q_EMIT completeChanged();
    });
    connect(m_ui->fetch, &QPushButton::clicked, this, &LogSourcePage::fetch);
    clickOnEnter(*m_ui->remotePath, *m_ui->fetch);
    connect(m_ui->open, &QPushButton::clicked, this, [this] {
        auto* dialog = new QFileDialog(this, tr("Open a Log"));
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, this, &LogSourcePage::open);
        dialog->open();
    });
}

LogSourcePage::~LogSourcePage() = default;

bool LogSourcePage::isLive() const
{
    return m_ui->live->isChecked();
}

QString LogSourcePage::editedPath() const
{
    return m_ui->remotePath->isModified() ? m_ui->remotePath->text().trimmed() : QString();
}

QString LogSourcePage::logText() const
{
    return m_hiddenStart + m_ui->log->toPlainText();
}

QDateTime LogSourcePage::now() const
{
    const QVariant zone = m_ui->zone->currentData();
    if (zone.typeId() == QMetaType::Int)
        return QDateTime::currentDateTimeUtc().toOffsetFromUtc(zone.toInt());
    return zone.isValid() ? QDateTime::currentDateTimeUtc().toTimeZone(QTimeZone(zone.toByteArray()))
                          : QDateTime::currentDateTime();
}

bool LogSourcePage::isComplete() const
{
    return isLive() || !m_ui->log->document()->isEmpty();
}

void LogSourcePage::open(const QString& path)
{
    const auto showProgress = [this, relay = Relay(this)](int percent) {
        relay.post([this, percent] {
            m_ui->problem->showMessage(Banner::Tone::Information, tr("Reading the log: %1%").arg(percent));
        });
    };
    m_loading.start([=](const Stop& stop) { return readLogFile(path, showProgress, stop); },
                    [this](const Result<LogFile>& log) {
                        log ? showLog(log->text, log->notes) : m_ui->problem->showError(log.error());
                    });
}

void LogSourcePage::fetch()
{
    const QString path = m_ui->remotePath->text().trimmed();
    m_ui->problem->showMessage(Banner::Tone::Information, tr("Fetching %1…").arg(path));
    m_loading.start(
        [scheduler = m_cluster->scheduler, path](const Stop& stop) {
            return scheduler->read(fact::log, {path, "named"}, stop);
        },
        [this, path](const Result<std::optional<RemoteFile>>& file) {
            if (!file)
                return m_ui->problem->showError(file.error());
            if (!*file)
                return m_ui->problem->showMessage(Banner::Tone::Failure, tr("The head node has no file %1.").arg(path));
            const int offset = (*file)->now.offsetFromUtc();
            if (m_ui->zone->findData(offset) < 0)
                m_ui->zone->insertItem(1, tr("As on the head node"), offset);
            m_ui->zone->setCurrentIndex(m_ui->zone->findData(offset));
            showLog(decodeText((*file)->bytes));
        });
}

void LogSourcePage::showLog(const QString& text, QStringList notes)
{
    // Laying out megabytes would stall the window.
    constexpr qsizetype mostShown = 100'000;
    const qsizetype start = text.size() > mostShown ? text.indexOf('\n', text.size() - mostShown) + 1 : 0;
    m_ui->log->setPlainText(text.mid(start));
    m_ui->log->verticalScrollBar()->setValue(m_ui->log->verticalScrollBar()->maximum());
    m_hiddenStart = text.left(start);
    if (start > 0)
        notes << tr("Only the end of the log is shown. The whole log is read, unless you edit the text here.");
    if (notes.isEmpty())
        m_ui->problem->hide();
    else
        m_ui->problem->showMessage(Banner::Tone::Information, notes.join(' '));
}

} // namespace deck::gui
