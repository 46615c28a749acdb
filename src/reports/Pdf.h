#pragma once

#include "reports/Output.h"

namespace deck::reports {

QByteArray pdfOf(const Report& report, const Pictures& pictures);

} // namespace deck::reports
