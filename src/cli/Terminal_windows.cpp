#include "cli/Terminal.h"

#include <QTextStream>
#include <qt_windows.h>

namespace deck::cli {

bool inputIsTerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0;
}

std::optional<QString> readLine(const Stop& stop)
{
    // Ctrl-C ends a console read by itself.
    static QTextStream input(stdin);
    QString line;
    if (!input.readLineInto(&line) || stop.stop_requested())
        return std::nullopt;
    return line;
}

void setEcho(bool on)
{
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(input, &mode))
        SetConsoleMode(input, on ? mode | ENABLE_ECHO_INPUT : mode & ~ENABLE_ECHO_INPUT);
}

void prepareForNoDisplay()
{
    // Windows' own platform needs no display, and the offscreen one has no fonts there.
}

} // namespace deck::cli
