#include "wiring/Interrupt.h"

#include <csignal>

namespace deck {

void routeInterruptsTo(std::atomic<bool>& flag)
{
    static std::atomic<bool>* target = nullptr;
    target = &flag;
    const auto raiseFlag = [](int) { *target = true; };
    std::signal(SIGINT, raiseFlag);
    std::signal(SIGTERM, raiseFlag);
    // Under nohup, the run is meant to outlive its terminal.
    if (std::signal(SIGHUP, raiseFlag) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
    // A reader that goes away, as `head` does, must not end a run halfway. Unlike SIG_IGN, children do not inherit
    // this.
    std::signal(SIGPIPE, [](int) {});
}

} // namespace deck
