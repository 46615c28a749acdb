#pragma once

#include "reports/Report.h"

namespace deck::reports {

/// In pixels at 96 to the inch, which is what an A4 page has between its margins.
inline constexpr int pageWidth = 680;

/// In the part of HTML that both browsers and QTextDocument show. There is one address for each plot's picture.
QString htmlOf(const Report& report, const QStringList& pictureAddresses);

} // namespace deck::reports
