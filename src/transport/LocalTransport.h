#pragma once

#include "transport/Transport.h"

namespace deck {

/// For running on the head node itself.
class LocalTransport : public Transport {
public:
    Result<CommandOutput> execute(const Request& request, const Stop& stop) override;
};

} // namespace deck
