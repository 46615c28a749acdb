#pragma once

#include "facts/FactSet.h"

namespace deck::slurm {

/// What one `sdiag` prints.
struct ControllerSample {
    struct Use {
        qint64 requests = 0;
        std::chrono::microseconds time{};
    };

    qint64 time = 0; ///< In seconds since 1970.
    int threads = 0;
    int unsentMessages = 0; ///< To nodes.
    int unsentRecords = 0;  ///< To slurmdbd.
    std::chrono::microseconds meanCycle{};
    int backfillDepth = 0;
    int backfillQueue = 0;
    QMap<QString, Use> byUser;    ///< Since the controller's start.
    QMap<QString, Use> byRequest; ///< The same.
};

/// One sample, or two a few seconds apart where there is enough use for a rate to matter.
extern const Fact<QList<ControllerSample>> controllerLoad;

} // namespace deck::slurm
