#pragma once

#include "reports/Report.h"

#include <QImage>

class QTextDocument;

namespace deck::reports {

/// A picture of each of a report's plots. Only the main thread can paint them.
using Pictures = QList<QImage>;

Result<ReportFormat> formatOf(const QString& path);

/// Any thread may call these two. They need a QGuiApplication, but no display.
QByteArray render(const Report& report, const Pictures& pictures, ReportFormat format);
void fill(QTextDocument& document, const Report& report, const Pictures& pictures);

/// The file is replaced whole, or not at all.
Result<> save(const QByteArray& bytes, const QString& path);

} // namespace deck::reports
