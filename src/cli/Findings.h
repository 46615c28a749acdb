#pragma once

#include "cli/Context.h"
#include "model/Diagnosis.h"
#include "model/Finding.h"

namespace deck::cli {

/// Under `findings` in the reply, or as paragraphs. `otherwise` is said if there are none. With the `cluster`, each has
/// its id and the commands that deal with it. They are the causes of `why` if a `job` is given.
void reportFindings(Context& context, const QList<Finding>& findings, const QStringList& notes,
                    const QString& otherwise, const QString& cluster = {}, const std::optional<JobId>& job = {});

/// Prints and exits as a Nagios plug-in does.
void answerAsNagios(Context& context, const Result<Diagnosis>& diagnosis);

} // namespace deck::cli
