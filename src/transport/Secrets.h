#pragma once

#include "transport/Prompter.h"

#include <QHash>

#include <memory>

namespace deck {

/// The system's keychain. Its methods block.
class Keychain {
public:
    virtual ~Keychain() = default;

    virtual std::optional<QString> read(const QString& key) = 0;
    virtual Result<> write(const QString& key, const QString& secret) = 0;
    virtual void remove(const QString& key) = 0;
};

/// The passwords and passphrases of one connection. Those that were accepted are used again without asking.
class Secrets {
public:
    /// Without a keychain they stay in memory.
    Secrets(std::shared_ptr<Prompter> prompter, std::shared_ptr<Keychain> keychain)
        : m_prompter(std::move(prompter)), m_keychain(std::move(keychain))
    {
    }

    Prompter& prompter() const { return *m_prompter; }
    /// With an empty key it is a one-time code, and never kept.
    std::optional<QString> obtain(const QString& key, const QString& prompt, const Stop& stop);
    /// For all that were obtained since the last verdict. It fails if the keychain does.
    Result<> accept();
    /// They are forgotten, so that no later run sends them again.
    void refuse();
    /// The login broke off, and they are neither.
    void dropOffered() { m_offered.clear(); }

private:
    std::shared_ptr<Prompter> m_prompter;
    std::shared_ptr<Keychain> m_keychain;
    QHash<QString, QString> m_known;
    QHash<QString, QString> m_offered;
};

/// Whether a server's own prompt asks for the lasting password, and not for a code.
bool asksForPassword(const QString& prompt);

} // namespace deck
