#include "reports/Html.h"

#include "base/Text.h"

namespace deck::reports {
namespace {

constexpr auto pageStyle = R"(
body { font-family: 'DejaVu Sans', 'Segoe UI', sans-serif; font-size: 11px; color: #1d2733; background-color: #ffffff }
h1 { font-size: 24px; color: #17497d; margin: 0 }
h2 { font-size: 14px; color: #17497d; margin-top: 18px; margin-bottom: 6px }
table { border-collapse: collapse }
th { background-color: #17497d; color: #ffffff }
td { overflow-wrap: anywhere }
.scope { font-size: 13px; color: #566270; margin-top: 2px; margin-bottom: 12px }
.figure { font-size: 16px; font-weight: bold; white-space: nowrap; color: #17497d }
.note { color: #566270; margin-top: 8px; margin-bottom: 0 })";

QString escaped(const QString& text)
{
    return printable(text).toHtmlEscaped().replace('\n', "<br>");
}

QString cellHtml(const char* tag, const QString& text, Unit unit, bool wraps)
{
    return QString("<%1 valign='top' align='%2'%3>%4</%1>")
        .arg(tag, unit <= Unit::Time ? "left" : "right", wraps ? "" : " style='white-space: nowrap'", escaped(text));
}

QString tableHtml(const Table& table)
{
    QString html = "<h2>" + escaped(table.title) + "</h2>";
    if (table.rows.isEmpty())
        return html + "<p>" + escaped(table.whenEmpty) + "</p>";
    const QList<QList<Cell>> rows = table.isRanking ? table.rows.mid(0, table.rowsOnPage) : table.rows;
    html += "<table width='100%' cellspacing='0' cellpadding='4'><thead><tr>";
    for (const Column& column : table.columns)
        html += cellHtml("th", column.title, column.unit, column.title.contains(' '));
    html += "</tr></thead>";
    for (qsizetype row = 0; row < rows.size(); ++row) {
        html += row % 2 == 1 ? "<tr bgcolor='#f1f5f9'>" : "<tr>";
        for (qsizetype column = 0; column < table.columns.size(); ++column) {
            const QString text = textOf(rows[row][column], table.columns[column].unit);
            html += cellHtml("td", text, table.columns[column].unit, text.size() > 19);
        }
        html += "</tr>\n";
    }
    html += "</table>";
    if (rows.size() < table.rows.size())
        html += "<p class='note'>" +
                escaped(Tr::tr("These are the first %1 of %L2 rows. The CSV file has all rows.")
                            .arg(rows.size())
                            .arg(table.rows.size())) +
                "</p>";
    return html;
}

} // namespace

QString htmlOf(const Report& report, const QList<PictureLink>& pictures)
{
    QString html =
        QString("<!DOCTYPE html>\n<html><head><meta charset='utf-8'>"
                "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; img-src data:; style-src "
                "'unsafe-inline'\">"
                "<title>%1: %2</title><style>%3</style></head>\n<body><h1>%1</h1><p class='scope'>%2 · %4</p>\n")
            .arg(escaped(report.title), escaped(report.cluster), pageStyle, escaped(report.scope));
    html += "<table width='100%' cellspacing='0' cellpadding='8'><tr bgcolor='#e8f0f9'>";
    for (const Figure& figure : report.figures)
        html += QString("<td align='center' valign='top'><span class='figure'>%1</span><br>%2</td>")
                    .arg(escaped(textOf(figure.value, figure.what.unit)).replace(' ', "&nbsp;"),
                         escaped(figure.what.title));
    html += "</tr></table>\n";
    for (const QString& warning : report.warnings)
        html +=
            "<table width='100%' cellspacing='0' cellpadding='6' style='margin-top: 6px'><tr bgcolor='#fff3d6'><td>" +
            escaped(warning) + "</td></tr></table>\n";
    // Without a height, Qt would take one from the resolution of the screen.
    for (qsizetype index = 0; index < pictures.size(); ++index) {
        const QSize size =
            pictures[index].size.scaled(pageWidth - 4, pictures[index].size.height() * 2, Qt::KeepAspectRatio);
        html += QString("<p><img src='%1' width='%2' height='%3' alt=\"%4\"></p>\n")
                    .arg(pictures[index].address, QString::number(size.width()), QString::number(size.height()),
                         escaped(report.plots[index].title));
    }
    for (const Table& table : report.tables)
        html += tableHtml(table);
    for (const QString& note : report.notes)
        html += "<p class='note'>" + escaped(note) + "</p>\n";
    return html + "</body></html>\n";
}

} // namespace deck::reports
