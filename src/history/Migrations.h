#pragma once

#include "history/Sql.h"

namespace deck {

int schemaVersion(Sql& sql);
int latestSchemaVersion();

/// Applies the migrations that the database lacks, up to that version.
void migrate(Sql& sql, int target);

} // namespace deck
