#include "transport/Askpass.h"

#include <QCoreApplication>
#include <QLocalSocket>
#include <QUuid>

#include <cstdio>

namespace deck {
namespace {

constexpr auto serverVariable = "CLUSTERDECK_ASKPASS";

void sendMessage(QLocalSocket& socket, const QString& text)
{
    socket.write(text.toUtf8().toBase64() + '\n');
    socket.waitForBytesWritten();
}

std::optional<QString> receiveMessage(QLocalSocket& socket, int milliseconds)
{
    while (!socket.canReadLine()) {
        if (!socket.waitForReadyRead(milliseconds))
            return std::nullopt;
    }
    return QString::fromUtf8(QByteArray::fromBase64(socket.readLine()));
}

} // namespace

AskpassServer::AskpassServer()
{
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    m_server.listen("clusterdeck-" + QUuid::createUuid().toString(QUuid::Id128));
}

QProcessEnvironment AskpassServer::environment() const
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("SSH_ASKPASS", QCoreApplication::applicationFilePath());
    variables.insert("SSH_ASKPASS_REQUIRE", "force");
    // Before 8.4, ssh uses the helper only if there is a display.
    variables.insert("DISPLAY", variables.value("DISPLAY", "none"));
    variables.insert(serverVariable, m_server.fullServerName());
    return variables;
}

Result<> AskpassServer::serve(const Answerer& answer)
{
    m_server.waitForNewConnection(0);
    QLocalSocket* helper = m_server.nextPendingConnection();
    if (const std::optional<QString> prompt = helper ? receiveMessage(*helper, 5000) : std::nullopt) {
        DECK_LET(reply, answer(*prompt));
        sendMessage(*helper, reply);
    }
    return {};
}

std::optional<int> runAsAskpass(int argc, char** argv)
{
    if (argc != 2 || !qEnvironmentVariableIsSet(serverVariable))
        return std::nullopt;
    // Only a notice, such as to touch a hardware key.
    if (qgetenv("SSH_ASKPASS_PROMPT") == "none")
        return 0;
    const QCoreApplication application(argc, argv);
    QLocalSocket socket;
    socket.connectToServer(qEnvironmentVariable(serverVariable));
    if (!socket.waitForConnected())
        return 1;
    sendMessage(socket, QCoreApplication::arguments().value(1));
    const std::optional<QString> reply = receiveMessage(socket, -1);
    return reply && std::puts(reply->toUtf8().constData()) >= 0 ? 0 : 1;
}

} // namespace deck
