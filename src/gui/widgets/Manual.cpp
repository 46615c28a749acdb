#include "gui/widgets/Manual.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFile>
#include <QHBoxLayout>
#include <QListWidget>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace deck::gui {
namespace {

const QStringList manualPages{
    "tour.md",        "installing.md",  "connecting.md",  "console.md",      "diagnostics.md", "fixing.md",
    "waiting.md",     "ended-jobs.md",  "rules.md",       "examinations.md", "health.md",      "snapshots.md",
    "priority.md",    "bisection.md",   "pairs.md",       "thresholds.md",   "limits.md",      "slurm-conf.md",
    "maintenance.md", "errors.md",      "autoscaling.md", "deferrals.md",    "usage.md",       "alerts.md",
    "reports.md",     "safety.md",      "glossary.md",    "command-line.md", "schedulers.md",  "pbs.md",
    "performance.md", "development.md", "extending.md"};

QString markdownOf(const QString& file)
{
    QFile page(":/manual/" + file);
    return page.open(QFile::ReadOnly | QFile::Text) ? QString::fromUtf8(page.readAll()) : QString();
}

/// As the links of the pages name a heading.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt would show a screenshot at its full size.
class PageView : public QTextBrowser {
    QVariant loadResource(int, const QUrl& name) override
    {
        constexpr double width = 700;
        QImage picture = QImage(":/manual/" + name.path())
                             .scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
};

void loosen(QTextDocument& document)
{
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(QColor(128, 128, 128, 120));
            format.setCellPadding(4);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setNonBreakableLines(false);
        if (format.headingLevel() > 1)
            format.setTopMargin(14);
        QTextCursor(block).setBlockFormat(format);
    }
}

} // namespace

void Manual::showFor(QWidget& window, const QString& topic)
{
    auto* manual = window.findChild<Manual*>(QString(), Qt::FindDirectChildrenOnly);
    if (!manual)
        manual = new Manual(&window);
    manual->show();
    manual->activateWindow();
    manual->go(QUrl(topic));
}

void Manual::offerIn(QWidget& window, const QString& topic)
{
    new QShortcut(Qt::Key_F1, &window, [&window, topic] { showFor(window, topic); });
}

Manual::Manual(QWidget* parent) : QDialog(parent), m_pages(new QListWidget), m_text(new PageView)
{
    setWindowTitle(tr("Manual (in English)"));
    m_pages->setAccessibleName(tr("Pages"));
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(14);
    for (const QString& file : manualPages)
        m_pages->addItem(markdownOf(file).section('\n', 0, 0).mid(2));
    m_pages->setSpacing(2);
    m_pages->setFixedWidth(m_pages->sizeHintForColumn(0) + 24);
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_pages);
    row->addWidget(m_text);
    resize(1000, 680);
    connect(m_pages, &QListWidget::currentRowChanged, this, [this](int index) { load(manualPages.value(index)); });
    connect(m_text, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { link.isRelative() ? go(link) : QDesktopServices::openUrl(link); });
}

bool Manual::go(const QUrl& address)
{
    const qsizetype index = address.path().isEmpty() ? m_pages->currentRow() : manualPages.indexOf(address.path());
    if (index < 0)
        return false;
    m_pages->setCurrentRow(static_cast<int>(index));
    const QTextDocument& document = *m_text->document();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            (!address.hasFragment() || anchorOf(block.text()) == address.fragment())) {
            // Until its end has been asked for, only the top of a page is laid out.
            std::ignore = document.documentLayout()->documentSize();
            m_text->verticalScrollBar()->setValue(
                qRound(document.documentLayout()->blockBoundingRect(block).top() - document.documentMargin()));
            return true;
        }
    }
    return false;
}

void Manual::load(const QString& file)
{
    m_text->setMarkdown(markdownOf(file));
    loosen(*m_text->document());
}

} // namespace deck::gui
