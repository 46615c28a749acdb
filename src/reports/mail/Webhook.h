#pragma once

#include "base/Result.h"

namespace deck::reports {

/// Posts JSON. It verifies the server's certificate, and follows no redirection. The error never has the address.
Result<> callWebhook(const QString& address, const QByteArray& body);

} // namespace deck::reports
