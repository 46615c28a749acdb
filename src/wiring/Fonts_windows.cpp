#include "wiring/Fonts.h"

namespace deck {

void provideFonts()
{
    // Windows always has fonts.
}

} // namespace deck
