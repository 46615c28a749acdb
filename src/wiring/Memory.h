#pragma once

namespace deck {

/// Gives back to the system what the heap has freed. Without it, each worker thread keeps the room of one large poll.
void releaseFreedMemory();

} // namespace deck
