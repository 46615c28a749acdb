#include "cli/Terminal.h"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace deck::cli {

bool inputIsTerminal()
{
    return isatty(STDIN_FILENO) != 0;
}

void readInputAsBytes()
{
    // There is no text mode here.
}

std::optional<QString> readLine(const Stop& stop)
{
    QByteArray line;
    while (!stop.stop_requested()) {
        pollfd input{STDIN_FILENO, POLLIN, 0};
        if (poll(&input, 1, 100) <= 0)
            continue;
        char byte = 0;
        const bool ended = read(STDIN_FILENO, &byte, 1) != 1;
        if (ended && line.isEmpty())
            break;
        if (ended || byte == '\n')
            return QString::fromLocal8Bit(line);
        line += byte;
    }
    return std::nullopt;
}

void writeTo(FILE* stream, const QByteArray& utf8)
{
    std::fwrite(utf8.constData(), 1, utf8.size(), stream);
    std::fflush(stream);
}

void setEcho(bool on)
{
    termios mode{};
    if (tcgetattr(STDIN_FILENO, &mode) != 0)
        return;
    mode.c_lflag = on ? mode.c_lflag | ECHO : mode.c_lflag & ~ECHO;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

void prepareForNoDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
}

} // namespace deck::cli
