#include "reports/mail/Smtp.h"

#include "base/Text.h"
#include "reports/mail/Curl.h"

#include <QUrl>
#include <QUuid>

namespace deck::reports {
namespace {

CurlList listOf(const QStringList& lines)
{
    curl_slist* list = nullptr;
    for (const QString& line : lines)
        list = curl_slist_append(list, line.toUtf8().constData());
    return {list, curl_slist_free_all};
}

/// Always as RFC 2047's encoded words, so that no text can end the header or pass for one.
QString encodedWords(const QString& text)
{
    const std::u32string characters = text.simplified().toStdU32String();
    QStringList words;
    for (size_t start = 0; start < characters.size(); start += 11)
        words << "=?UTF-8?B?" + QString::fromStdU32String(characters.substr(start, 11)).toUtf8().toBase64() + "?=";
    return words.join("\r\n ");
}

void addPart(curl_mime* message, const QByteArray& bytes, const QString& fileName)
{
    const QMap<QString, const char*> types{
        {"pdf", "application/pdf"}, {"html", "text/html; charset=utf-8"}, {"csv", "text/csv; charset=utf-8"}};
    curl_mimepart* part = curl_mime_addpart(message);
    curl_mime_data(part, bytes.constData(), bytes.size());
    curl_mime_type(part, types.value(QFileInfo(fileName).suffix(), "text/plain; charset=utf-8"));
    curl_mime_encoder(part, "base64");
    if (!fileName.isEmpty())
        curl_mime_filename(part, fileName.toUtf8().constData());
}

/// What the server refused. curl tells neither which recipient it was, nor whether a login may be tried again.
struct Refusals {
    QString recipient; ///< Of the command that awaits its answer.
    QStringList ofRecipients;
    QByteArray last;

    static int listen(CURL*, curl_infotype type, char* data, size_t size, void* self)
    {
        auto& refusals = *static_cast<Refusals*>(self);
        const QByteArray line = QByteArray(data, static_cast<qsizetype>(size)).trimmed();
        if (type == CURLINFO_HEADER_OUT)
            refusals.recipient =
                line.startsWith("RCPT TO:") ? QString(line).section('<', 1).section('>', 0, 0) : QString();
        if (type == CURLINFO_HEADER_IN && (line.startsWith('4') || line.startsWith('5'))) {
            refusals.last = line;
            if (!refusals.recipient.isEmpty())
                refusals.ofRecipients << QString("%1 (%2)").arg(std::exchange(refusals.recipient, {}),
                                                                oneLine(line.left(200)));
        }
        return 0;
    }
};

Result<QString> passwordOf(const MailServer& server, const std::function<std::shared_ptr<Keychain>()>& keychain)
{
    if (server.user.isEmpty())
        return QString();
    if (!server.passwordFile.isEmpty()) {
        QFile file(server.passwordFile);
        if (!file.open(QFile::ReadOnly))
            return fail(ErrorKind::Failed,
                        Tr::tr("%1 cannot be read: %2").arg(server.passwordFile, file.errorString()));
        return QString::fromUtf8(file.readLine(4096)).remove('\r').remove('\n');
    }
    if (const std::optional<QString> kept = keychain()->read(passwordKey(server)))
        return *kept;
    return fail(ErrorKind::LoginRefused,
                Tr::tr("The mail password cannot be read from the keychain, so mail cannot be sent unattended."),
                Tr::tr("Enter the password again in the mail settings. To send mail while no desktop session is open, "
                       "name a password file in those settings."));
}

} // namespace

QString passwordKey(const MailServer& server)
{
    return QString("smtp %1@%2").arg(server.user, server.host);
}

Result<QStringList> sendMail(const MailServer& server, const Mail& mail,
                             const std::function<std::shared_ptr<Keychain>()>& keychain)
{
    DECK_TRY(validate(server));
    DECK_TRY(validateAddresses(mail.recipients));
    DECK_LET(password, passwordOf(server, keychain));
    QUrl address;
    address.setScheme(server.security == MailSecurity::Tls ? "smtps" : "smtp");
    address.setHost(server.host);
    address.setPort(server.port);

    const Curl curl = newCurl();
    const std::unique_ptr<curl_mime, decltype(&curl_mime_free)> message(curl_mime_init(curl.get()), curl_mime_free);
    addPart(message.get(), QString(mail.text).replace('\n', "\r\n").toUtf8(), {});
    if (!mail.attachmentName.isEmpty())
        addPart(message.get(), mail.attachment, mail.attachmentName);
    const CurlList recipients = listOf(mail.recipients);
    const CurlList headers = listOf(
        {"Date: " + QDateTime::currentDateTimeUtc().toString(Qt::RFC2822Date),
         "From: ClusterDeck <" + server.sender + '>', "To: " + mail.recipients.join(",\r\n "),
         "Subject: " + encodedWords(mail.subject),
         QString("Message-ID: <%1@%2>").arg(QUuid::createUuid().toString(QUuid::Id128), server.sender.section('@', 1)),
         "Auto-Submitted: auto-generated"});

    const QList<std::pair<CURLoption, QString>> texts{
        {CURLOPT_URL, address.toString()}, {CURLOPT_NOPROXY, "*"},       {CURLOPT_MAIL_FROM, server.sender},
        {CURLOPT_USERNAME, server.user},   {CURLOPT_PASSWORD, password}, {CURLOPT_CAINFO, server.authorityFile}};
    for (const auto& [option, text] : texts) {
        if (!text.isEmpty())
            curl_easy_setopt(curl.get(), option, text.toUtf8().constData());
    }
    std::array<char, CURL_ERROR_SIZE> complaint{};
    curl_easy_setopt(curl.get(), CURLOPT_ERRORBUFFER, complaint.data());
    curl_easy_setopt(curl.get(), CURLOPT_USE_SSL,
                     static_cast<long>(server.security == MailSecurity::None ? CURLUSESSL_NONE : CURLUSESSL_ALL));
    curl_easy_setopt(curl.get(), CURLOPT_MAIL_RCPT, recipients.get());
    curl_easy_setopt(curl.get(), CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl.get(), CURLOPT_MIMEPOST, message.get());
    curl_easy_setopt(curl.get(), CURLOPT_CONNECTTIMEOUT, 30L);
    curl_easy_setopt(curl.get(), CURLOPT_TIMEOUT, 300L);
    curl_easy_setopt(curl.get(), CURLOPT_MAIL_RCPT_ALLLOWFAILS, 1L);
    Refusals refusals;
    curl_easy_setopt(curl.get(), CURLOPT_DEBUGFUNCTION, &Refusals::listen);
    curl_easy_setopt(curl.get(), CURLOPT_DEBUGDATA, &refusals);
    curl_easy_setopt(curl.get(), CURLOPT_VERBOSE, 1L);
    const CURLcode code = curl_easy_perform(curl.get());
    curl_easy_setopt(curl.get(), CURLOPT_VERBOSE, 0L);
    curl_easy_setopt(curl.get(), CURLOPT_ERRORBUFFER, nullptr);
    if (code == CURLE_OK)
        return refusals.ofRecipients;
    const bool isLoginRefused = code == CURLE_LOGIN_DENIED && refusals.last.startsWith('5');
    if (isLoginRefused && server.passwordFile.isEmpty() && !server.user.isEmpty())
        keychain()->remove(passwordKey(server));
    QString why = complaint[0] != 0 ? complaint.data() : curl_easy_strerror(code);
    if (!refusals.ofRecipients.isEmpty())
        why += ". " + refusalText(refusals.ofRecipients);
    else if (!refusals.last.isEmpty())
        why += " (" + oneLine(refusals.last.left(200)) + ')';
    return fail(isLoginRefused ? ErrorKind::LoginRefused : ErrorKind::Failed,
                Tr::tr("The mail cannot be sent through %1: %2").arg(server.host, why),
                refusals.last.startsWith('4')
                    ? Tr::tr("The server says that the problem is temporary. Try again later.")
                    : Tr::tr("Check the mail settings."));
}

} // namespace deck::reports
