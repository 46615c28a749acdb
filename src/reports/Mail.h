#pragma once

#include "history/History.h"
#include "reports/Report.h"

namespace deck::reports {

struct Mail {
    QStringList recipients;
    QString subject;
    QString text;
    QString attachmentName; ///< Empty if there is none.
    QByteArray attachment;
};

/// Returns the refused recipients.
using MailSender = std::function<Result<QStringList>(const MailServer&, const Mail&)>;

QString refusalText(const QStringList& recipients);
/// As people type them, with commas, semicolons or spaces between.
QStringList addressesIn(const QString& text);
Result<> validateAddresses(const QStringList& addresses);
Result<> validate(const MailServer& server);

/// The report as an attachment, with its main figures in the text.
Mail mailOf(const Report& report, const QStringList& recipients, const QString& fileName, const QByteArray& bytes);
/// Through the stored server. A password that it has refused is sent again only for a mail that a person asks for.
Result<QStringList> mailThroughServer(History& history, const MailSender& send, const Mail& message, bool isAskedFor);
/// For a mail that somebody asks for now. It fails if the server refuses any recipient.
Result<> mailToAll(History& history, const MailSender& send, const Mail& message);

} // namespace deck::reports
