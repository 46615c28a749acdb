#include "gui/widgets/DocumentView.h"

#include <QScrollBar>

namespace deck::gui {

DocumentView::DocumentView(QWidget* parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    document()->setDocumentMargin(8);
}

void DocumentView::display(const Document& content)
{
    if (content.html() == m_html)
        return;
    m_html = content.html();
    showHtml();
    if (content.showsEnd())
        moveCursor(QTextCursor::End);
}

void DocumentView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        showHtml();
}

void DocumentView::showHtml()
{
    const bool isDark = palette().color(QPalette::Base).lightness() < 128;
    document()->setDefaultStyleSheet(isDark ? ".alarming{color:#ff8a80} .quiet{color:#a3adb8}"
                                            : ".alarming{color:#c62f29} .quiet{color:#606b77}");
    const int position = verticalScrollBar()->value();
    setHtml(m_html);
    verticalScrollBar()->setValue(position);
}

} // namespace deck::gui
