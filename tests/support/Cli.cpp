#include "support/Cli.h"

#include "support/Suite.h"

#include <QJsonDocument>

namespace deck::test {

QStringList Reply::column(const char* key, const char* field) const
{
    QStringList values;
    const QJsonArray items = (*this)[key].toArray();
    for (const auto& item : items)
        values << item[QLatin1String(field)].toString();
    return values;
}

QString Cli::program()
{
    return CLI_PROGRAM;
}

Reply Cli::json(const QStringList& arguments, int expected) const
{
    Reply reply = run(arguments + QStringList{"--json"});
    if (reply.status != expected || reply.json.isEmpty()) {
        const QString report = QString("%1: status %2\n%3\n%4")
                                   .arg(arguments.join(' '), QString::number(reply.status), reply.err, reply.out);
        QTest::qFail(qPrintable(report), __FILE__, __LINE__);
    }
    return reply;
}

Reply Cli::run(const QStringList& arguments, const QByteArray& input) const
{
    const std::unique_ptr<QProcess> process = start(arguments);
    process->write(input);
    process->closeWriteChannel();
    return finish(*process);
}

std::unique_ptr<QProcess> Cli::start(const QStringList& arguments) const
{
    auto process = std::make_unique<QProcess>();
    process->start(program(), QStringList{"--data-dir", dataFolder} + arguments);
    return process;
}

Reply Cli::finish(QProcess& process)
{
    process.waitForFinished(2 * patience);
    const QByteArray out = process.readAllStandardOutput();
    const bool exited = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(out), QString::fromUtf8(process.readAllStandardError()),
            QJsonDocument::fromJson(out).object()};
}

} // namespace deck::test
