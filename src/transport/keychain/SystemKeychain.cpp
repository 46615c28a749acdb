#include "transport/keychain/SystemKeychain.h"

#include <QCoreApplication>
#include <QThread>
#include <qt6keychain/keychain.h>

#include <future>

namespace deck {
namespace {

class SystemKeychain : public Keychain {
public:
    SystemKeychain()
    {
        m_context.moveToThread(&m_thread);
        m_thread.start();
    }
    Q_DISABLE_COPY_MOVE(SystemKeychain)

    ~SystemKeychain() override
    {
        m_thread.quit();
        m_thread.wait();
    }

    std::optional<QString> read(const QString& key) override
    {
        const Result<QString> secret = run<QKeychain::ReadPasswordJob>(key);
        return secret ? std::optional(*secret) : std::nullopt;
    }

    Result<> write(const QString& key, const QString& secret) override
    {
        DECK_TRY(run<QKeychain::WritePasswordJob>(key, secret));
        return {};
    }

    void remove(const QString& key) override { std::ignore = run<QKeychain::DeletePasswordJob>(key); }

private:
    static tl::unexpected<Error> unusable(const QString& why)
    {
        return fail(ErrorKind::LoginRefused, Tr::tr("The system's keychain cannot keep the password: %1").arg(why),
                    Tr::tr("Unlock the keychain, or turn off the keychain for this cluster."));
    }

    /// QtKeychain needs an event loop, and the same one for all its jobs.
    template <typename Job>
    Result<QString> run(const QString& key, const QString& secret = {})
    {
        const auto promise = std::make_shared<std::promise<Result<QString>>>();
        std::future<Result<QString>> future = promise->get_future();
        QMetaObject::invokeMethod(&m_context, [=] {
            auto* job = new Job("ClusterDeck");
            job->setKey(key);
            if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>)
                job->setTextData(secret);
            QObject::connect(job, &Job::finished, job, [=] {
                QString text;
                if constexpr (std::is_same_v<Job, QKeychain::ReadPasswordJob>)
                    text = job->textData();
                promise->set_value(job->error() == QKeychain::NoError ? Result<QString>(text)
                                                                      : unusable(job->errorString()));
            });
            job->start();
        });
        // It may be asking the person to unlock it.
        return future.wait_for(2min) == std::future_status::ready ? future.get() : unusable(Tr::tr("no answer"));
    }

    QThread m_thread;
    QObject m_context;
};

} // namespace

std::shared_ptr<Keychain> systemKeychain()
{
    static const auto keychain = std::make_shared<SystemKeychain>();
    return keychain;
}

} // namespace deck
