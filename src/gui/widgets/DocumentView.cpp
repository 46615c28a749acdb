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
    const int position = verticalScrollBar()->value();
    setHtml(m_html);
    verticalScrollBar()->setValue(position);
}

} // namespace deck::gui
