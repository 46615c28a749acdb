#include "reports/Mail.h"

#include "base/Text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace deck::reports {
namespace {

QString coverText(const Report& report)
{
    QStringList lines{QString("%1: %2, %3").arg(report.cluster, report.title, report.scope), {}};
    for (const Figure& figure : report.figures)
        lines << QString("%1: %2").arg(figure.what.title, textOf(figure.value, figure.what.unit));
    return (lines << QString() << report.warnings << Tr::tr("The report is attached.")).join('\n');
}

} // namespace

QString refusalText(const QStringList& recipients)
{
    return Tr::tr("The mail server refused %1.").arg(recipients.join(", "));
}

QStringList addressesIn(const QString& text)
{
    static const QRegularExpression separator("[\\s,;]+");
    return text.split(separator, Qt::SkipEmptyParts);
}

Result<> validateAddresses(const QStringList& addresses)
{
    static const QRegularExpression form(R"(\A[A-Za-z0-9_][A-Za-z0-9_.+=%'-]*@[A-Za-z0-9][A-Za-z0-9.-]*\z)");
    for (const QString& address : addresses) {
        if (!form.match(address).hasMatch())
            return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a mail address.").arg(oneLine(address)),
                        Tr::tr("Write it like ops@example.org, without a name."));
    }
    return {};
}

Result<> validate(const MailServer& server)
{
    static const QRegularExpression host(R"(\A[A-Za-z0-9:][A-Za-z0-9.:_-]*\z)");
    if (!host.match(server.host).hasMatch() || server.host.count(':') == 1)
        return fail(ErrorKind::BadInput,
                    server.host.isEmpty() ? Tr::tr("No mail server is set.")
                                          : Tr::tr("“%1” is not a host name.").arg(server.host),
                    Tr::tr("Set the mail server in Mail Settings, or with “report mail”."));
    if (!server.user.isEmpty() && server.security == MailSecurity::None)
        return fail(ErrorKind::BadInput, Tr::tr("A password is never sent without TLS."));
    return validateAddresses({server.sender});
}

Mail mailOf(const Report& report, const QStringList& recipients, const QString& fileName, const QByteArray& bytes)
{
    const QString text = coverText(report);
    return {recipients, text.section('\n', 0, 0), text, fileName, bytes};
}

Result<QStringList> mailThroughServer(History& history, const MailSender& send, const Mail& message, bool isAskedFor)
{
    DECK_LET(server, history.schedules.mailServer());
    if (!isAskedFor && server.refused.isValid() && QFileInfo(server.passwordFile).lastModified() <= server.refused)
        return fail(ErrorKind::LoginRefused, Tr::tr("The mail password was refused, and is not sent again."),
                    Tr::tr("Change the password file, or save the mail settings again."));
    Result<QStringList> sent = send(server, message);
    // One from the keychain is dropped instead.
    const bool isRefused = sent.failedWith(ErrorKind::LoginRefused) && !server.passwordFile.isEmpty();
    if (isRefused || (sent && server.refused.isValid())) {
        server.refused = isRefused ? QDateTime::currentDateTimeUtc() : QDateTime();
        DECK_TRY(history.schedules.save(server));
    }
    return sent;
}

Result<> mailToAll(History& history, const MailSender& send, const Mail& message)
{
    DECK_LET(refused, mailThroughServer(history, send, message, true));
    if (!refused.isEmpty())
        return fail(ErrorKind::Failed, refusalText(refused), Tr::tr("The other recipients got the mail."));
    return {};
}

} // namespace deck::reports
