#include "transport/LocalTransport.h"

#include "transport/ProcessGroup.h"

namespace deck {

Result<CommandOutput> LocalTransport::execute(const Request& request, const Stop& stop)
{
    const Clock clock;
    const Milliseconds start = clock.elapsed();
    QProcess process;
    startInOwnGroup(process, request.launcher);
    if (!process.waitForStarted())
        return fail(ErrorKind::CannotConnect, Tr::tr("A shell cannot be started: %1").arg(process.errorString()));
    process.write(request.input);
    if (!request.keepsInputOpen)
        process.closeWriteChannel();

    CommandOutput output;
    while (process.state() != QProcess::NotRunning) {
        process.waitForFinished(20);
        output.out += process.readAllStandardOutput();
        output.err += process.readAllStandardError();
        const Result<> withinLimits = checkLimits(request, clock.elapsed() - start, output, stop);
        if (!withinLimits && process.state() != QProcess::NotRunning) {
            endGroup(process);
            return fail(withinLimits.error());
        }
    }
    // After a signal, Qt gives the signal's number as the exit code.
    output.exitStatus = process.exitCode() + (process.exitStatus() == QProcess::CrashExit ? 128 : 0);
    return output;
}

} // namespace deck
