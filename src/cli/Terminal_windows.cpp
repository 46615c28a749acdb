#include "cli/Terminal.h"

#include <QTextStream>
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>

namespace deck::cli {
namespace {

bool isConsole(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

/// As UTF-16, whatever the code page is. Ctrl-C ends the read by itself.
std::optional<QString> readConsoleLine()
{
    QString line;
    while (!line.endsWith('\n')) {
        std::array<wchar_t, 256> buffer{};
        DWORD size = 0;
        if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), buffer.data(), DWORD{buffer.size()}, &size, nullptr) ||
            size == 0)
            return std::nullopt;
        line += QString::fromWCharArray(buffer.data(), size);
    }
    return line.remove('\r').chopped(1);
}

} // namespace

bool inputIsTerminal()
{
    return isConsole(GetStdHandle(STD_INPUT_HANDLE));
}

void readInputAsBytes()
{
    // At a console, text mode is what lets Ctrl-Z end the input.
    if (!inputIsTerminal())
        _setmode(_fileno(stdin), _O_BINARY);
}

std::optional<QString> readLine(const Stop& stop)
{
    if (stop.stop_requested())
        return std::nullopt;
    if (inputIsTerminal())
        return readConsoleLine();
    static QTextStream input(stdin);
    QString line;
    return input.readLineInto(&line) && !stop.stop_requested() ? std::optional(line) : std::nullopt;
}

void writeTo(FILE* stream, const QByteArray& utf8)
{
    const HANDLE handle = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    if (isConsole(handle)) {
        // Changing the code page instead would outlast the program.
        const QString text = QString::fromUtf8(utf8);
        DWORD written = 0;
        WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
    } else {
        std::fwrite(utf8.constData(), 1, utf8.size(), stream);
        std::fflush(stream);
    }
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
