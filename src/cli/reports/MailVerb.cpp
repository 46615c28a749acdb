#include "cli/Terminal.h"
#include "cli/reports/Verbs.h"
#include "wiring/Post.h"

namespace deck::cli {
namespace {

struct MailOptions {
    MailServer server;
    std::optional<int> port;
    QString security;
    QStringList testRecipients;
};

/// With --server the settings start afresh. Without, only those given change.
Result<MailServer> amended(MailServer server, const MailOptions& options)
{
    const MailServer& given = options.server;
    if (!given.host.isEmpty())
        server = given;
    for (const auto field :
         {&MailServer::sender, &MailServer::user, &MailServer::passwordFile, &MailServer::authorityFile}) {
        if (!(given.*field).isEmpty())
            server.*field = given.*field;
    }
    if (!options.security.isEmpty()) {
        DECK_LET(security, choice(mailSecurityKeys, options.security));
        server.security = security;
        server.port = static_cast<quint16>(usualPort(security));
    }
    server.port = static_cast<quint16>(options.port.value_or(server.port));
    server.refused = {};
    return server;
}

Result<> setMailServer(const Context& context, const MailOptions& options)
{
    DECK_LET(stored, context.history->schedules.mailServer());
    DECK_LET(server, amended(stored, options));
    DECK_TRY(reports::validate(server));
    const bool asks = !options.server.user.isEmpty() && server.passwordFile.isEmpty();
    if (asks && !inputIsTerminal())
        return fail(ErrorKind::BadInput, Tr::tr("There is no terminal to ask for the password on."),
                    Tr::tr("Add --password-file."));
    const std::optional<QString> password =
        asks ? context.console.askSecret(Tr::tr("Password, for the system's keychain:")) : QString();
    if (!password)
        return cancelled();
    return saveMailServer(*context.history, server, *password);
}

Result<> showMailServer(Context& context, const MailOptions& options)
{
    const MailServer& given = options.server;
    if (options.port ||
        !(options.security + given.host + given.sender + given.user + given.passwordFile + given.authorityFile)
             .isEmpty())
        DECK_TRY(setMailServer(context, options));
    DECK_LET(server, context.history->schedules.mailServer());
    context.reply = {{"server", server.host},
                     {"port", server.port},
                     {"security", mailSecurityKeys[server.security]},
                     {"from", server.sender},
                     {"user", server.user}};
    context.console.say(server.host.isEmpty() ? Tr::tr("No mail server is set.")
                                              : Tr::tr("Mail goes from %1 through %2, port %3 (%4).")
                                                    .arg(server.sender, server.host, QString::number(server.port),
                                                         mailSecurityKeys[server.security]));
    if (options.testRecipients.isEmpty())
        return {};
    DECK_TRY(postTest(server, options.testRecipients));
    context.console.say(Tr::tr("The server has accepted a test mail."));
    return {};
}

} // namespace

void addMailVerb(Syntax& report)
{
    auto [verb, options] = report.verb("mail", Tr::tr("Show, change or test the mail settings"), showMailServer);
    verb.option("--server", "HOST", options.server.host, Tr::tr("The SMTP server"));
    verb.option("--port", options.port, 1, 65'535, Tr::tr("The server's port, if it is not the standard port"));
    verb.option("--security", "starttls|tls|none", options.security, Tr::tr("starttls unless given"));
    verb.option("--from", "ADDRESS", options.server.sender, Tr::tr("The sender"));
    verb.option("--user", "NAME", options.server.user, Tr::tr("To log in; the password is asked for"));
    verb.option("--password-file", "FILE", options.server.passwordFile,
                Tr::tr("Read the password from this file each time it is needed"));
    verb.option("--ca-file", "FILE", options.server.authorityFile,
                Tr::tr("Certificates to trust in place of the system's"));
    verb.option("--test", "ADDRESS", options.testRecipients, Tr::tr("Send a test mail"));
}

} // namespace deck::cli
