#include "wiring/Memory.h"

#include <malloc.h>

namespace deck {

void releaseFreedMemory()
{
    _heapmin();
}

} // namespace deck
