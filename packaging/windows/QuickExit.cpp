#include <cstdio>
#include <windows.h>

// Under Wine, Debian's libstdc++ DLL hangs as it is unloaded from a program that has opened a database. So the check's
// programs end once main() has returned, without unloading anything.
extern "C" void __wrap_exit(int status)
{
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}
