#include "wiring/Post.h"

#include "reports/mail/Smtp.h"
#include "reports/mail/Webhook.h"
#include "transport/keychain/SystemKeychain.h"

namespace deck {

Result<QStringList> post(const MailServer& server, const reports::Mail& mail)
{
    return reports::sendMail(server, mail, systemKeychain);
}

Result<> postTest(const MailServer& server, const QStringList& recipients)
{
    DECK_LET(refused,
             post(server, {recipients, Tr::tr("A test from ClusterDeck"), Tr::tr("Reports can reach you this way.")}));
    if (!refused.isEmpty())
        return fail(ErrorKind::Failed, reports::refusalText(refused), Tr::tr("The other recipients got the mail."));
    return {};
}

Result<> saveMailServer(History& history, MailServer server, const QString& password)
{
    DECK_TRY(reports::validate(server));
    for (QString* file : {&server.passwordFile, &server.authorityFile}) {
        if (!file->isEmpty() && !QFileInfo(*file).isFile())
            return fail(ErrorKind::BadInput, Tr::tr("There is no file %1.").arg(*file));
        *file = QFileInfo(*file).absoluteFilePath();
    }
    if (!password.isEmpty())
        DECK_TRY(systemKeychain()->write(reports::passwordKey(server), password));
    return history.schedules.save(server);
}

int usualPort(MailSecurity security)
{
    return std::array{587, 465, 25}[qToUnderlying(security)];
}

alerts::Senders alertSenders()
{
    return {post, reports::callWebhook};
}

} // namespace deck
