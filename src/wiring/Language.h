#pragma once

namespace deck {

/// Loads the English catalogue, which holds the plural forms.
void installTranslations();

} // namespace deck
