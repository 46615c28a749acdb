#include "gui/reports/ReportView.h"

#include "charts/Pictures.h"
#include "gui/reports/MailDialog.h"
#include "gui/widgets/Banner.h"
#include "gui/widgets/Dialogs.h"
#include "reports/Catalogue.h"
#include "reports/Html.h"
#include "wiring/Post.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QVBoxLayout>

namespace deck::gui {

ReportView::ReportView(QWidget* parent) : QWidget(parent), m_notice(new Banner)
{
    m_page->setAccessibleName(tr("Preview"));
    m_page->setOpenLinks(false);
    m_page->setStyleSheet("QTextBrowser { background: white; color: black }");
    m_page->setLineWrapMode(QTextEdit::FixedPixelWidth);
    m_page->setLineWrapColumnOrWidth(reports::pageWidth + 36);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_notice);
    // It is paper, so it stays white in any theme, and no wider than a page.
    m_page->setMaximumWidth(reports::pageWidth + 56);
    auto* desk = new QHBoxLayout;
    desk->addStretch();
    desk->addWidget(m_page, 100);
    desk->addStretch();
    column->addLayout(desk, 1);
}

void ReportView::prepare(const Session& session, const reports::Request& request)
{
    m_preparing.abandon();
    m_report.reset();
    m_page->clear();
    if (!session.profile())
        return;
    m_suggestedName = reports::fileStemOf(request);
    m_history = session.history();
    m_notice->showMessage(Banner::Tone::Information, tr("Preparing the report…"));
    m_preparing.start(
        [history = session.history(), id = session.profile()->id, cluster = session.cluster(),
         request](const Stop& stop) -> Result<reports::Report> {
            DECK_TRY(reports::validate(request));
            // Running down the tree with an arrow key must not cost the cluster a poll for each entry.
            DECK_TRY(Clock().sleep(150ms, stop));
            DECK_LET(profile, history->clusters.find(id));
            const bool isAway = !cluster && reports::needsTheCluster(request.kind);
            Result<QStringList> refreshed = cluster ? reports::refresh(*cluster, request, stop) : QStringList();
            return reports::build(*history, profile, request,
                                  isAway ? fail(ErrorKind::CannotConnect, tr("The cluster is not connected."))
                                         : refreshed);
        },
        [this](const Result<reports::Report>& report) { display(report); });
}

void ReportView::display(const Result<reports::Report>& report)
{
    if (!report)
        return m_notice->showError(report.error());
    m_notice->hide();
    m_report = *report;
    m_pictures = charts::picturesOf(report->plots);
    // Laying out thousands of rows would stall the window.
    constexpr qsizetype mostShown = 200;
    reports::Report shown = *report;
    for (reports::Table& table : shown.tables) {
        if (table.rows.size() > mostShown && !table.isRanking) {
            table.rows.resize(mostShown);
            m_notice->showMessage(
                Banner::Tone::Information,
                tr("The preview shows only the first %1 rows. A saved report has all rows.").arg(mostShown));
        }
    }
    reports::Pictures fitted;
    for (const QImage& picture : std::as_const(m_pictures))
        fitted << picture.scaledToWidth(qRound(picture.width() * std::min(devicePixelRatio() / 2, 1.0)),
                                        Qt::SmoothTransformation);
    reports::fill(*m_page->document(), shown, fitted);
    m_page->document()->setDocumentMargin(16);
    m_page->moveCursor(QTextCursor::Start);
}

void ReportView::askToSave()
{
    if (!m_report)
        return m_notice->showMessage(Banner::Tone::Warning, tr("There is no report to save yet."));
    auto* dialog = new QFileDialog(this, tr("Save the Report"), m_suggestedName,
                                   tr("PDF (*.pdf);;Web page (*.html);;Spreadsheet (*.csv)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setDefaultSuffix("pdf");
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section('.', -1).chopped(1)); });
    connect(dialog, &QFileDialog::fileSelected, this, &ReportView::save);
    dialog->open();
}

void ReportView::save(const QString& path)
{
    m_saving.start(
        [report = m_report.value_or(reports::Report()), pictures = m_pictures, path](const Stop&) -> Result<> {
            DECK_LET(format, reports::formatOf(path));
            return reports::save(reports::render(report, pictures, format), path);
        },
        [this, path](const Result<>& saved) {
            if (m_notice->check(saved))
                m_notice->showMessage(Banner::Tone::Information, tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
        });
}

void ReportView::askToMail()
{
    if (!m_report)
        return m_notice->showMessage(Banner::Tone::Warning, tr("There is no report to send yet."));
    askForText(this, tr("Send by Mail"), tr("Send this report as a PDF to:"), QLineEdit::Normal,
               [this](const QString& typed) { mail(reports::addressesIn(typed)); });
}

void ReportView::mail(const QStringList& recipients)
{
    if (recipients.isEmpty() || !m_report)
        return;
    m_notice->showMessage(Banner::Tone::Information, tr("Sending…"));
    const QString name = m_suggestedName + ".pdf";
    m_saving.start(
        [history = m_history, report = *m_report, pictures = m_pictures, recipients, name](const Stop&) {
            return reports::mailToAll(
                *history, post,
                reports::mailOf(report, recipients, name, reports::render(report, pictures, ReportFormat::Pdf)));
        },
        [this, recipients, name](const Result<>& sent) {
            if (sent)
                return m_notice->showMessage(Banner::Tone::Information,
                                             tr("Sent %1 to %2").arg(name, recipients.join(", ")));
            m_notice->showError(sent.error(),
                                {{tr("Mail Settings…"), [this] { (new MailDialog(this, m_history))->open(); }},
                                 {tr("Try Again"), [this, recipients] { mail(recipients); }}});
        });
}

void ReportView::open(QWidget* parent, const Session& session, const reports::Request& request)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(reports::label(request.kind));
    dialog->resize(reports::pageWidth + 90, 640);
    auto* view = new ReportView;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("&Save As…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, view,
            &ReportView::askToSave);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(view);
    column->addWidget(buttons);
    view->prepare(session, request);
    dialog->show();
}

} // namespace deck::gui
