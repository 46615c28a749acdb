#include <QCoreApplication>
#include <QLocalServer>
#include <QLocalSocket>
#include <QTcpSocket>

// Wine has no OpenSSH agent. This listens on the pipe of Windows' agent, and passes all on to a real ssh-agent behind
// the loopback port that is its argument.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QLocalServer server;
    QObject::connect(&server, &QLocalServer::newConnection, [&] {
        QLocalSocket* client = server.nextPendingConnection();
        auto* agent = new QTcpSocket(client);
        agent->connectToHost(QHostAddress::LocalHost, QCoreApplication::arguments().value(1).toUShort());
        QObject::connect(client, &QIODevice::readyRead, agent, [=] { agent->write(client->readAll()); });
        QObject::connect(agent, &QIODevice::readyRead, client, [=] { client->write(agent->readAll()); });
    });
    if (!server.listen("openssh-ssh-agent"))
        return 1;
    std::puts("Listening");
    std::fflush(stdout);
    return QCoreApplication::exec();
}
