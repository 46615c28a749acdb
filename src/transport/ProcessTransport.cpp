#include "transport/ProcessTransport.h"

#include "transport/ProcessGroup.h"

namespace deck {

Result<CommandOutput> seeThrough(QProcess& process, const Transport::Request& request, const Stop& stop,
                                 const std::function<Result<>()>& meanwhile)
{
    const Milliseconds start = Clock().elapsed();
    if (!process.waitForStarted())
        return fail(ErrorKind::CannotConnect,
                    Tr::tr("%1 cannot be started: %2").arg(process.program(), process.errorString()));
    process.write(request.input);
    if (!request.keepsInputOpen)
        process.closeWriteChannel();

    CommandOutput output;
    while (process.state() != QProcess::NotRunning) {
        process.waitForFinished(20);
        output.out += process.readAllStandardOutput();
        output.err += process.readAllStandardError();
        if (request.watcher)
            request.watcher(output.out);
        Result<> goesOn = Transport::checkLimits(request, Clock().elapsed() - start, output, stop);
        if (goesOn && meanwhile)
            goesOn = meanwhile();
        if (!goesOn && process.state() != QProcess::NotRunning) {
            endGroup(process);
            return fail(goesOn.error());
        }
    }
    // After a signal, Qt gives the signal's number as the exit code.
    output.exitStatus = process.exitCode() + (process.exitStatus() == QProcess::CrashExit ? 128 : 0);
    return output;
}

Result<QByteArray> outputOfProgram(const QString& program, const QStringList& arguments, const QByteArray& input,
                                   const Stop& stop)
{
    QProcess process;
    startInOwnGroup(process, program, arguments);
    DECK_LET(output, seeThrough(process, {.input = input, .timeout = 20min}, stop));
    if (output.exitStatus != 0)
        return fail(ErrorKind::Failed, output.complaint(), {}, transcript({QStringList{program} + arguments}, output));
    return output.out;
}

} // namespace deck
