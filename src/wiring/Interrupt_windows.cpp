#include "wiring/Interrupt.h"

#include <qt_windows.h>

namespace deck {
namespace {

std::atomic<bool>* interruptFlag = nullptr;

BOOL WINAPI onConsoleEvent(DWORD event)
{
    *interruptFlag = true;
    // When the console closes, Windows ends the process as soon as this returns.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

void routeInterruptsTo(std::atomic<bool>& flag)
{
    interruptFlag = &flag;
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

} // namespace deck
