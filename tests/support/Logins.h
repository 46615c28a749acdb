#pragma once

#include "support/Lab.h"
#include "transport/PosixShell.h"
#include "transport/ssh/SshTransport.h"

#include <QProcess>
#include <QTemporaryDir>

namespace deck::test {

struct Person : Prompter {
    bool trust(const HostKey& key, const Stop&) override
    {
        shownKeys << key.fingerprint;
        return trusts;
    }
    std::optional<QString> askSecret(const QString& prompt, const Stop&) override
    {
        prompts << prompt;
        return prompt.contains("One-time") && !codes.isEmpty() ? codes.takeFirst() : secret;
    }

    bool trusts = false;
    std::optional<QString> secret;
    QStringList codes;
    QStringList shownKeys;
    QStringList prompts;
};

/// What the suites on logging in share.
class Logins {
protected:
    PosixShell connectTo(const SshTarget& target, Clock clock = Clock()) const
    {
        return {makeSshTransport(target, {m_person, nullptr}, clock), {}};
    }

    static Result<CommandOutput> run(const PosixShell& shell, const QString& line, const Stop& stop = {})
    {
        return shell.run(Command::shellLine(line), stop);
    }

    static QByteArray whoAmI(const PosixShell& shell) { return must(run(shell, "id -un")).out.trimmed(); }
    static int logged(const QString& event)
    {
        return lab::shell("grep -c '" + event + "' ../../log/sshd.log || true").toInt();
    }
    static void cut(const PosixShell& shell)
    {
        mustFail(ErrorKind::ConnectionLost, run(shell, "kill -9 $PPID; sleep 600"));
    }
    static QString fingerprintOf(const QString& key)
    {
        return lab::shell("ssh-keygen -lf ../../ssh/" + key).section(' ', 1, 1);
    }

    QString write(const QString& name, const QString& text) const
    {
        return writeFile(m_folder.filePath(name), (text + '\n').toUtf8());
    }

    QString newKey(const QString& name) const
    {
        QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", m_folder.filePath(name)});
        return m_folder.filePath(name);
    }

    static SshTarget as(const QString& user)
    {
        SshTarget target = lab::target();
        target.user = user;
        return target;
    }

    SshTarget withoutAKey(const QString& user) const
    {
        SshTarget target = as(user);
        target.identityFile = m_strangeKey;
        return target;
    }

    /// The lab's host under a key that is not its own, with a configuration that would let that pass.
    SshTarget withAChangedKey() const
    {
        SshTarget target = lab::target();
        target.knownHostsFile =
            write("changed", QString("[127.0.0.1]:%1 ").arg(*target.port) + contentsOf(m_strangeKey + ".pub"));
        target.configFile = write("lax", "StrictHostKeyChecking no");
        return target;
    }

    /// carol's codes start again. They are those of RFC 4226.
    void expectCodes() const
    {
        lab::shell("umask 77; echo 'HOTP carol - 3132333435363738393031323334353637383930' >codes");
        m_person->secret = lab::read("client/password");
        m_person->codes = {"755224", "287082"};
    }

    QTemporaryDir m_folder;
    QString m_strangeKey = newKey("strange");
    std::shared_ptr<Person> m_person;
};

} // namespace deck::test
