#pragma once

#include "reports/Report.h"
#include <QSize>

namespace deck::reports {

/// In pixels at 96 to the inch, which is what an A4 page has between its margins.
inline constexpr int pageWidth = 680;

struct PictureLink {
    QString address;
    QSize size;
};

/// In the part of HTML that both browsers and QTextDocument show. There is one picture for each plot.
QString htmlOf(const Report& report, const QList<PictureLink>& pictures);

} // namespace deck::reports
