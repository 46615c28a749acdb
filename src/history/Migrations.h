#pragma once

#include "history/Sql.h"

namespace deck {

int schemaVersion(Sql& sql);
int latestSchemaVersion();

/// Applies the migrations that the database lacks.
void migrate(Sql& sql);

} // namespace deck
