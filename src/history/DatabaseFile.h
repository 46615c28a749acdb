#pragma once

#include "history/Database.h"

#include <memory>

namespace deck {

struct OpenedDatabase {
    std::unique_ptr<Database> database;
    QString notice; ///< What the user must be told about it.
};

/// Creates the file, or backs it up and brings it to the current version. One from a later version is refused
/// untouched. A damaged one is set aside, and what can still be read of it goes into a new one.
Result<OpenedDatabase> openDatabase(const QString& path);

} // namespace deck
