#include "cli/Usage.h"

namespace deck::cli {

QStringList completions(const Usage& program, QStringList words, const std::function<QStringList()>& clusters)
{
    const QString begun = words.isEmpty() ? QString() : words.takeLast();
    const Usage* verb = &program;
    QList<Usage::Option> options = program.options;
    bool takesCluster = false;
    std::optional<Usage::Option> awaitsValue;
    for (const QString& word : std::as_const(words)) {
        if (std::exchange(awaitsValue, {}))
            continue;
        if (const auto next = std::ranges::find(verb->verbs, word, &Usage::name); next != verb->verbs.end()) {
            takesCluster = verb->name == "cluster" && word != "add" && word != "list";
            verb = &*next;
            options += verb->options;
        }
        for (const Usage::Option& option : std::as_const(options)) {
            if (option.names.contains(word) && !option.placeholder.isEmpty())
                awaitsValue = option;
        }
    }

    QStringList found;
    if (awaitsValue) {
        found = awaitsValue->names.contains("--cluster") ? clusters() : QStringList();
    } else if (begun.startsWith('-')) {
        for (const Usage::Option& option : std::as_const(options))
            found += option.names;
    } else {
        found = takesCluster ? clusters() : QStringList();
        for (const Usage& next : verb->verbs)
            found << next.name;
    }
    found.removeIf([&](const QString& word) { return !word.startsWith(begun); });
    found.removeDuplicates();
    return found;
}

} // namespace deck::cli
