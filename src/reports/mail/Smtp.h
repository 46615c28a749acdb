#pragma once

#include "reports/Delivery.h"
#include "transport/Secrets.h"

namespace deck::reports {

/// Under which the keychain has the server's password.
QString passwordKey(const MailServer& server);

/// The server's certificate is verified. A refused password is taken out of the keychain.
Result<> sendMail(const MailServer& server, const Mail& mail,
                  const std::function<std::shared_ptr<Keychain>()>& keychain);

} // namespace deck::reports
