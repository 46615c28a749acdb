#pragma once

#include "site/Command.h"
#include <functional>

namespace deck {

/// What of a query's output may go into a snapshot.
struct Disclosure {
    /// Drops job environments, secrets, and free text that nothing reads. Null if the output has none.
    QString (*withoutSecrets)(const QString& output) = nullptr;
    /// Regular expressions that find the names in what is left, with ^ and $ at each line. A group named `user`,
    /// `account`, `job` or `path` is such a name, or for the first two a list with commas. One named `prose` is text
    /// that may mention any of them. Where groups overlap, the one that starts first is replaced.
    QStringList names;
    /// Drops text in which a name cannot be found, such as a script's output. It applies unless names are kept.
    std::function<QString(const QString& output)> withoutFreeText;

    /// For output in which a name may stand anywhere.
    static Disclosure ofProse() { return {.names = {"(?<prose>.+)"}}; }
};

/// Patterns for Disclosure::names. The first argument has alternatives, as in "owner|user".
QString inJsonValues(const char* keys, const char* group);
QString inXmlElements(const char* names, const char* group);
QString inXmlAttributes(const char* names, const char* group);

/// A command that only reads.
struct Query {
    /// Such as "slurm/nodes". A snapshot keeps the answer under it, so it never changes once released, differs for
    /// each question, and holds no name of a user, account or job, and no path.
    QString key;
    Command command;
    std::optional<Disclosure> disclosure; ///< Without one, the answer is never recorded.
};

} // namespace deck
