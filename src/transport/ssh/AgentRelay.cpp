#include "transport/ssh/AgentRelay.h"

#include "base/Clock.h"

#include <QDataStream>
#include <QDir>
#include <QFile>
#include <QLocalSocket>
#include <QtEndian>

namespace deck {
namespace {

// From the agent's protocol, in which a message and each string in it start with a length of four bytes.
constexpr quint8 failureAnswer = 5;
constexpr quint8 identitiesAnswer = 12;
constexpr Milliseconds glance = 20ms;

/// The binary form of all keys in these files and in their companions. OpenSSH's private keys hold the public key too.
QByteArray keyMaterialOf(const QStringList& files)
{
    QByteArray material;
    for (const QString& path : files) {
        for (const char* suffix : {"", ".pub", "-cert.pub"}) {
            QFile file(path + suffix);
            const QByteArray text = file.open(QFile::ReadOnly) ? file.read(1 << 16).trimmed() : QByteArray();
            material += QByteArray::fromBase64(text.startsWith("-----") ? text.mid(text.indexOf('\n'))
                                                                        : text.simplified().split(' ').value(1));
        }
    }
    return material;
}

QByteArray withOnly(const QByteArray& material, const QByteArray& answer)
{
    QDataStream in(answer);
    quint8 type = 0;
    QList<std::pair<QByteArray, QByteArray>> keysAndComments;
    in >> type;
    if (type != identitiesAnswer)
        return answer;
    in >> keysAndComments;
    keysAndComments.removeIf([&](const auto& key) { return !material.contains(key.first); });
    QByteArray filtered;
    QDataStream out(&filtered, QIODevice::WriteOnly);
    out << type << keysAndComments;
    return filtered;
}

QByteArray framed(const QByteArray& message)
{
    QByteArray frame;
    QDataStream out(&frame, QIODevice::WriteOnly);
    out << message;
    return frame;
}

bool isWhole(const QByteArray& frame)
{
    return frame.size() >= 4 && frame.size() - 4 >= qFromBigEndian<quint32>(frame.constData());
}

/// A hardware key may wait for a touch, so only the agent's end or a stop gives up.
QByteArray answerTo(const QByteArray& request, QLocalSocket& agent, const Stop& stop)
{
    QByteArray frame;
    if (agent.state() == QLocalSocket::ConnectedState)
        agent.write(request);
    while (!isWhole(frame) && agent.state() == QLocalSocket::ConnectedState && !stop.stop_requested()) {
        agent.waitForReadyRead(static_cast<int>(glance.count()));
        frame += agent.readAll();
    }
    return isWhole(frame) ? frame.mid(4) : QByteArray(1, failureAnswer);
}

void relay(const Stop& stop, socket_t session, const QString& agentSocket, const std::optional<QByteArray>& material)
{
    QLocalSocket agent;
    agent.connectToServer(QDir::toNativeSeparators(agentSocket));
    agent.waitForConnected(2000);
    QByteArray request;
    QByteArray reply;
    while (!stop.stop_requested()) {
        waitUntilReadable({session, session}, glance);
        const std::optional<QByteArray> received = receiveSome(session, 1 << 16);
        if (!received)
            break;
        if (request += *received; isWhole(request)) {
            const QByteArray answer = answerTo(std::exchange(request, {}), agent, stop);
            reply += framed(material ? withOnly(*material, answer) : answer);
        }
        if (!reply.isEmpty())
            reply.remove(0, sendSome(session, reply).value_or(0));
    }
    closeSocket(session);
}

} // namespace

AgentRelay::AgentRelay(ssh_session ssh, const QString& agentSocket, const std::optional<QStringList>& onlyKeyFiles)
{
    if (const auto ends = makeSocketPair()) {
        ssh_set_agent_socket(ssh, ends->second);
        m_relay = std::jthread(relay, ends->first, agentSocket,
                               onlyKeyFiles ? std::optional(keyMaterialOf(*onlyKeyFiles)) : std::nullopt);
    }
}

} // namespace deck
