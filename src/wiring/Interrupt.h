#pragma once

#include <atomic>
#include <functional>
#include <thread>

namespace deck {

/// While it exists, Ctrl-C, a closed terminal or a request to terminate calls `handler`, once and on another thread,
/// instead of ending the process. That leaves time to put a cluster back.
class InterruptWatcher {
public:
    explicit InterruptWatcher(std::function<void()> handler);

private:
    std::jthread m_thread;
};

/// Makes the system set `flag` on an interrupt. Nothing more is safe in a signal handler.
void routeInterruptsTo(std::atomic<bool>& flag);

} // namespace deck
