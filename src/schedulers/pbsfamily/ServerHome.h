#pragma once

#include "facts/FactSet.h"

namespace deck::pbsfamily {

/// Such a query's exit status if the account may not read the files. Its output is then the server's folder.
inline constexpr int accessIsDenied = 77;

/// Runs a query of the form `sh -c SCRIPT ...`, whose script reads files under $home, the server's folder. `home` is a
/// word for sh that gives that folder. If the script calls `denied`, it runs again through sudo, where that is set up.
Result<CommandOutput> runInHome(FactSet& facts, const QString& home, const Query& query);

} // namespace deck::pbsfamily
