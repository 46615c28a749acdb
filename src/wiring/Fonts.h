#pragma once

namespace deck {

/// On a system with no fonts, such as a bare head node, the portable archive uses the font that it holds. This must be
/// called before the QApplication is made.
void provideFonts();

} // namespace deck
