#pragma once

#include <QStringList>

#include <functional>

namespace deck::cli {

/// The program or one of its verbs, as declared. The man page and completion come from it, and so cannot fall behind.
struct Usage {
    struct Option {
        QStringList names;   ///< With their hyphens, or the name of a positional argument.
        QString placeholder; ///< Empty for a flag.
        QString help;
        bool isRequired = false;
    };

    QString name;
    QString help;
    QList<Option> options;
    std::vector<Usage> verbs;
};

/// In roff.
QString manPage(const Usage& program);

/// What the last of these words, which follow the program's name, may become.
QStringList completions(const Usage& program, QStringList words, const std::function<QStringList()>& clusters);

} // namespace deck::cli
