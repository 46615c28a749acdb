#pragma once

#include "core/Clock.h"

#include <optional>

namespace deck {

struct HostKey {
    QString host;
    QString type;
    QString fingerprint; ///< As ssh-keygen prints it: "SHA256:...".
};

/// Asks the person during a login. It is called on a worker thread, and blocks until there is an answer.
class Prompter {
public:
    virtual ~Prompter() = default;

    virtual bool trust(const HostKey& key, const Stop& stop) = 0;
    /// Nothing if the person declines, or if there is nobody to ask.
    virtual std::optional<QString> askSecret(const QString& prompt, const Stop& stop) = 0;
};

} // namespace deck
