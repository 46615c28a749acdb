#include "reports/Pdf.h"

#include "base/Text.h"
#include "reports/Html.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace deck::reports {
namespace {

/// A strip across the document, which is laid out as one long page. Qt's own pages would cut through rows.
struct Strip {
    double top = 0;
    double bottom = 0;

    double height() const { return bottom - top; }
};

/// A place where a page may begin.
struct Seam {
    double position = 0;
    Strip headings; ///< Within a table, its first row, which the page repeats.
};

QList<Seam> seamsInTable(QTextTable& table, const QAbstractTextDocumentLayout& layout)
{
    const auto topOf = [&](int row) {
        return layout.blockBoundingRect(table.cellAt(row, 0).firstCursorPosition().block()).top() -
               table.format().cellPadding();
    };
    QList<Seam> seams;
    for (int row = 2; row < table.rows(); ++row)
        seams << Seam{topOf(row), {topOf(0), topOf(1)}};
    return seams;
}

/// A heading stays with what follows it.
QList<Seam> seamsOf(const QTextDocument& document)
{
    const QAbstractTextDocumentLayout& layout = *document.documentLayout();
    QList<Seam> seams;
    bool followsHeading = true;
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        if (auto* table = qobject_cast<QTextTable*>(part.currentFrame())) {
            seams += seamsInTable(*table, layout);
            followsHeading = false;
        } else if (const QTextBlock block = part.currentBlock(); block.length() > 1) {
            if (!followsHeading)
                seams << Seam{layout.blockBoundingRect(block).top()};
            followsHeading = block.blockFormat().headingLevel() > 0;
        }
    }
    return seams;
}

/// The strips of each page.
QList<QList<Strip>> pagesOf(const QTextDocument& document, double pageHeight)
{
    const QList<Seam> seams = seamsOf(document) << Seam{document.size().height()};
    QList<QList<Strip>> pages;
    for (Seam start; start.position < seams.last().position;) {
        const double limit = start.position + pageHeight - start.headings.height();
        const auto beyond = std::ranges::upper_bound(seams, limit, {}, &Seam::position);
        const bool hasSeam = beyond != seams.begin() && std::prev(beyond)->position > start.position;
        const Seam end = hasSeam ? *std::prev(beyond) : Seam{limit};
        pages.append({start.headings, {start.position, end.position}});
        start = end;
    }
    return pages;
}

void paintStrips(QPainter& painter, QTextDocument& document, const QList<Strip>& strips)
{
    double filled = 0;
    for (const Strip& strip : strips) {
        if (strip.height() <= 0)
            continue;
        painter.save();
        painter.translate(0, filled - strip.top);
        // A little less, or the neighbouring rows would be in the file as hidden text.
        document.drawContents(&painter, QRectF(0, strip.top + 0.5, pageWidth, strip.height() - 1));
        painter.restore();
        filled += strip.height();
    }
}

} // namespace

QByteArray pdfOf(const Report& report, const Pictures& pictures)
{
    constexpr double footHeight = 28;
    QBuffer buffer;
    std::ignore = buffer.open(QBuffer::WriteOnly); // Memory always opens.
    QPdfWriter writer(&buffer);
    writer.setTitle(QString("%1: %2").arg(report.title, report.cluster));
    writer.setCreator("ClusterDeck");
    writer.setResolution(96);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {15, 15, 15, 10}, QPageLayout::Millimeter});
    const QRectF foot(0, writer.height() - footHeight, pageWidth, footHeight);

    QTextDocument document;
    QFont font = document.defaultFont();
    // A ligature would spoil a name that is copied from the page.
    font.setStyleStrategy(QFont::PreferNoShaping);
    document.setDefaultFont(font);
    document.documentLayout()->setPaintDevice(&writer);
    fill(document, report, pictures);
    QTextFrameFormat edges;
    edges.setMargin(0);
    document.rootFrame()->setFrameFormat(edges);
    document.setTextWidth(pageWidth);

    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    font.setPixelSize(9);
    const QList<QList<Strip>> pages = pagesOf(document, foot.top());
    for (qsizetype page = 0; page < pages.size(); ++page) {
        if (page > 0)
            writer.newPage();
        paintStrips(painter, document, pages[page]);
        painter.setFont(font);
        painter.setPen(QColor(0x566270));
        painter.drawText(foot, Qt::AlignLeft | Qt::AlignBottom,
                         oneLine(QString("%1 · %2").arg(report.cluster.left(50), report.title)));
        painter.drawText(foot, Qt::AlignRight | Qt::AlignBottom,
                         Tr::tr("ClusterDeck · page %1 of %2").arg(page + 1).arg(pages.size()));
    }
    painter.end();
    return buffer.data();
}

} // namespace deck::reports
