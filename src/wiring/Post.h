#pragma once

#include "reports/Delivery.h"
#include "reports/alerts/Alerting.h"

namespace deck {

/// Joins the mail library to the system's keychain.
Result<QStringList> post(const MailServer& server, const reports::Mail& mail);
Result<> postTest(const MailServer& server, const QStringList& recipients);
alerts::Senders alertSenders();

/// A password, if one is given, goes into the keychain.
Result<> saveMailServer(History& history, MailServer server, const QString& password);

int usualPort(MailSecurity security);

} // namespace deck
