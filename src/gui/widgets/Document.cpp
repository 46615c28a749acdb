#include "gui/widgets/Document.h"

#include "base/Text.h"

namespace deck::gui {
namespace {

/// The classes "alarming" and "quiet" get their colours from the view.
QString element(const char* tag, const char* style, const QString& text, const char* look = "")
{
    return QString("<%1 class='%2' style='white-space:pre-wrap;%3'>%4</%1>")
        .arg(tag, look, style, printable(text).toHtmlEscaped());
}

} // namespace

Document& Document::append(const Document& other)
{
    m_html += other.m_html;
    return *this;
}

Document& Document::heading(const QString& text)
{
    m_html += element("p", "font-weight:600;margin:8px 0 4px 0", oneLine(text));
    return *this;
}

Document& Document::paragraph(const QString& text)
{
    if (!text.isEmpty())
        m_html += element("p", "margin:4px 0", text);
    return *this;
}

Document& Document::warning(const QString& text)
{
    if (!text.isEmpty())
        m_html += element("p", "margin:4px 0;font-weight:600", text, "alarming");
    return *this;
}

Document& Document::footnote(const QString& text)
{
    m_html += element("p", "margin:12px 0 4px 0", text, "quiet");
    return *this;
}

Document& Document::code(const QString& text)
{
    m_html += element("p", "margin:2px 0 2px 18px;font-family:monospace,Consolas", text);
    return *this;
}

Document& Document::bullets(const QStringList& items)
{
    m_html += "<ul style='-qt-list-indent:0;margin:4px 0 4px 18px'>";
    for (const QString& item : items)
        m_html += element("li", "margin-bottom:3px", oneLine(item));
    m_html += "</ul>";
    return *this;
}

Document& Document::properties(QList<Property> pairs, int columns)
{
    pairs.removeIf([](const Property& pair) { return pair.second.isEmpty(); });
    const qsizetype rows = (pairs.size() + columns - 1) / columns;
    m_html += "<table cellspacing='0' cellpadding='2'>";
    for (qsizetype row = 0; row < rows; ++row) {
        m_html += "<tr>";
        for (qsizetype index = row; index < pairs.size(); index += rows)
            m_html += element("td", "white-space:pre;padding-right:10px", pairs[index].first, "quiet") +
                      element("td", "padding-right:28px", pairs[index].second);
        m_html += "</tr>";
    }
    m_html += "</table>";
    return *this;
}

Document& Document::table(const QList<QStringList>& rows)
{
    const QList<QStringList> body = rows.mid(1, mostTableRows);
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < rows.first().size(); ++column) {
        if (std::ranges::any_of(body, [column](const QStringList& row) { return !row[column].isEmpty(); }))
            columns << column;
    }
    m_html += "<table cellspacing='0' cellpadding='2'>";
    for (qsizetype row = 0; row <= body.size(); ++row) {
        m_html += "<tr>";
        for (const qsizetype column : std::as_const(columns))
            m_html +=
                element("td", "padding-right:18px", oneLine(rows[row][column].left(200)), row == 0 ? "quiet" : "");
        m_html += "</tr>";
    }
    m_html += "</table>";
    if (const qsizetype all = rows.size() - 1; all > body.size())
        footnote(Tr::tr("These are the first %1 of %L2.").arg(body.size()).arg(all));
    return *this;
}

} // namespace deck::gui
