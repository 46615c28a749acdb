#include "reports/Output.h"

#include "base/Csv.h"
#include "base/Text.h"
#include "reports/Html.h"
#include "reports/Pdf.h"

#include <QBuffer>
#include <QDir>

#include <QSaveFile>

#include <QTextTable>

namespace deck::reports {
namespace {

QByteArray csvOf(const Report& report)
{
    QStringList parts;
    for (const Table& table : report.tables) {
        QStringList cells;
        for (const Column& column : table.columns)
            cells << (column.unit == Unit::Duration ? Tr::tr("%1 (s)")
                                                    : QString(column.unit == Unit::Percent ? "%1 (%)" : "%1"))
                         .arg(column.title);
        parts << (report.tables.size() > 1 ? csvLine({table.title}) : QString()) + csvLine(cells);
        for (const QList<Cell>& row : table.rows) {
            cells.clear();
            for (const Cell& cell : row)
                cells << printable(plainTextOf(cell));
            parts.last() += csvLine(cells);
        }
    }
    // Last, so that the first line stays the header.
    if (!report.warnings.isEmpty())
        parts << csvLine({Tr::tr("Warnings")});
    for (const QString& warning : report.warnings)
        parts.last() += csvLine({oneLine(warning)});
    parts << csvLine({Tr::tr("Cluster"), oneLine(report.cluster)}) + csvLine({Tr::tr("Period"), report.scope});
    if (!report.source.isEmpty())
        parts.last() += csvLine({Tr::tr("Source"), report.source});
    // Without the mark, Excel would garble the headings.
    const bool isTranslated = Tr::tr("Warnings") != u"Warnings";
    return (isTranslated ? "\xEF\xBB\xBF" : "") + parts.join("\r\n").toUtf8();
}

QByteArray selfContainedHtml(const Report& report, const Pictures& pictures)
{
    QList<PictureLink> links;
    for (const QImage& picture : pictures) {
        QBuffer png;
        picture.save(&png, "PNG");
        links.append({"data:image/png;base64," + png.data().toBase64(), picture.size()});
    }
    // For browsers alone: Qt would indent the text, and cut the pictures off.
    const QString centred = QString("<body style='max-width: %1px; margin: 16px auto'>").arg(pageWidth);
    return htmlOf(report, links).replace("<body>", centred).toUtf8();
}

} // namespace

Result<ReportFormat> formatOf(const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    if (const auto format = reportFormatKeys.find(extension == "htm" ? "html" : extension))
        return *format;
    return fail(ErrorKind::BadInput, Tr::tr("The file name “%1” does not show which format to use.").arg(path),
                Tr::tr("Use a name that ends in .html, .pdf or .csv."));
}

void fill(QTextDocument& document, const Report& report, const Pictures& pictures)
{
    QList<PictureLink> links;
    for (const QImage& picture : pictures) {
        links.append({QString("plot%1").arg(links.size()), picture.size()});
        document.addResource(QTextDocument::ImageResource, QUrl(links.last().address), picture);
    }
    document.setHtml(htmlOf(report, links));
}

QByteArray render(const Report& report, const Pictures& pictures, ReportFormat format)
{
    if (format == ReportFormat::Csv)
        return csvOf(report);
    return format == ReportFormat::Pdf ? pdfOf(report, pictures) : selfContainedHtml(report, pictures);
}

Result<> save(const QByteArray& bytes, const QString& path)
{
    QSaveFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return fail(ErrorKind::Failed,
                    Tr::tr("%1 cannot be written: %2").arg(QDir::toNativeSeparators(path), file.errorString()));
    return {};
}

} // namespace deck::reports
