#include "wiring/Memory.h"

#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace deck {

void releaseFreedMemory()
{
#ifdef __GLIBC__
    // The threshold would otherwise rise with each large block that is freed, and later ones would fragment the heap.
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
    malloc_trim(0);
#endif
}

} // namespace deck
