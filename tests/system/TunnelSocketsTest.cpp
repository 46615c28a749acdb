#include "support/Suite.h"
#include "transport/ssh/Platform.h"

namespace deck::test {

/// The platform's part of the jump tunnel.
class TunnelSocketsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void carriesBytesWithoutBlockingAndShowsItsEnd()
    {
        const auto pair = makeSocketPair();
        QVERIFY(pair);
        const socket_t ours = pair->first;
        QCOMPARE(receiveSome(ours, 10), QByteArray());
        QCOMPARE(sendSome(pair->second, "hello"), 5);
        waitUntilReadable({ours, ours}, Milliseconds(patience));
        QCOMPARE(receiveSome(ours, 10), QByteArray("hello"));

        // Nobody reads, so it fills up.
        QVERIFY(eventually([&] { return sendSome(ours, QByteArray(1 << 20, 'x')) == 0; }));
        closeSocket(pair->second);
        QVERIFY(eventually([&] { return !receiveSome(ours, 10); }));
        closeSocket(ours);
    }
};

DECK_SUITE(TunnelSocketsTest);

} // namespace deck::test

#include "TunnelSocketsTest.moc"
