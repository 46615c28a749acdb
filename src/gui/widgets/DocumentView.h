#pragma once

#include "gui/widgets/Document.h"

#include <QTextBrowser>

namespace deck::gui {

class DocumentView : public QTextBrowser {
public:
    explicit DocumentView(QWidget* parent = nullptr);

    /// A refresh keeps the scroll position, and the selection too if nothing has changed.
    void display(const Document& content);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showHtml();

    QString m_html;
};

} // namespace deck::gui
