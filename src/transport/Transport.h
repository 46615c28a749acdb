#pragma once

#include "base/Clock.h"
#include "site/Command.h"

namespace deck {

/// Far above the 15 MB that 100,000 jobs take; it stops a runaway command from filling the workstation's memory.
inline constexpr qsizetype maxOutputBytes = qsizetype{512} * 1024 * 1024;

inline tl::unexpected<Error> connectionLost()
{
    return fail(ErrorKind::ConnectionLost, Tr::tr("The connection to the head node was lost."),
                Tr::tr("Check the network and the head node."));
}

/// Carries bytes to a head node's login shell and back. Several threads may call it at once.
class Transport {
public:
    struct Request {
        QString launcher; ///< Fixed text that every login shell reads alike. Data goes in `input`.
        QByteArray input;
        Seconds timeout;
        bool keepsInputOpen = false; ///< Then the end of its input tells the command that nobody waits for it.
        std::function<void(QByteArrayView)> watcher; ///< See Command::watcher.
    };

    virtual ~Transport() = default;

    /// Blocks until the command ends. At the deadline, or when stopped, it closes the command's input and leaves.
    virtual Result<CommandOutput> execute(const Request& request, const Stop& stop) = 0;

    /// An error once a command that is still running has to be given up.
    static Result<> checkLimits(const Request& request, Milliseconds elapsed, const CommandOutput& output,
                                const Stop& stop)
    {
        if (stop.stop_requested())
            return cancelled();
        if (elapsed > request.timeout)
            return fail(ErrorKind::TimedOut,
                        Tr::tr("The head node gave no result within %1.").arg(formatDuration(request.timeout)),
                        Tr::tr("Check the load on the head node and the network."));
        if (output.out.size() + output.err.size() > maxOutputBytes)
            return fail(ErrorKind::Failed,
                        Tr::tr("The command printed more than %1.").arg(formatSize({maxOutputBytes >> 20})));
        return {};
    }
};

} // namespace deck
