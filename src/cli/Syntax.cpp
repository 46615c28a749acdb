#include "cli/Syntax.h"

#include "cli/Terminal.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

namespace deck::cli {
namespace {

CLI::Option* addText(CLI::App& app, const char* names, const char* placeholder, const QString& help,
                     const std::function<void(const QString&)>& take)
{
    const auto convert = [take](const std::string& text) { take(QString::fromStdString(text)); };
    return app.add_option_function<std::string>(names, convert, help.toStdString())->type_name(placeholder);
}

template <typename Value>
Value valid(const char* names, const Result<Value>& parsed)
{
    if (!parsed)
        throw CLI::ValidationError(names, parsed.error().text().toStdString());
    return *parsed;
}

const CLI::App& lastVerbGiven(const CLI::App& root)
{
    const CLI::App* last = &root;
    while (!last->get_subcommands().empty())
        last = last->get_subcommands().front();
    return *last;
}

/// Only in the place of a verb. Among a verb's arguments it is a mistake, which must not pass for success.
bool hasHelpVerb(const CLI::App& root, const QStringList& arguments)
{
    const CLI::App& last = lastVerbGiven(root);
    return root.remaining(true) == std::vector<std::string>{"help"} &&
           (!last.get_subcommands({}).empty() ||
            arguments.lastIndexOf("help") < arguments.indexOf(QString::fromStdString(last.get_name())));
}

/// The path of a webhook's address is a secret, and an error may end up in a log.
QString withoutUrlPaths(const std::string& text)
{
    static const QRegularExpression url(R"((://)(?:[^/\s]*@)?([^/?\s]*)\S*)");
    return QString::fromStdString(text).replace(url, "\\1\\2/…");
}

Error usageError(const CLI::App& root, const CLI::ParseError& error)
{
    QStringList verbs;
    for (const CLI::App* verb : lastVerbGiven(root).get_subcommands({}))
        verbs << QString::fromStdString(verb->get_name());
    const std::vector<std::string> rest = root.remaining(true);
    if (verbs.isEmpty() || rest.empty() || rest.front().starts_with('-'))
        return {ErrorKind::BadInput, withoutUrlPaths(error.what()), Tr::tr("Add --help to see the usage.")};
    return {ErrorKind::BadInput, Tr::tr("“%1” is not one of: %2").arg(withoutUrlPaths(rest.front()), verbs.join(", ")),
            Tr::tr("Add --help to see the usage.")};
}

// NOLINTNEXTLINE(misc-no-recursion): verbs nest
Usage usageOf(const CLI::App& app)
{
    const auto text = &QString::fromStdString;
    Usage usage{text(app.get_name()), text(app.get_description())};
    for (const CLI::Option* option : app.get_options()) {
        // Each verb inherits it.
        if (option == app.get_help_ptr() && app.get_parent())
            continue;
        usage.options.append({text(option->get_name(option->get_positional(), true)).split(','),
                              option->get_items_expected_max() > 0 ? text(option->get_type_name()) : QString(),
                              text(option->get_description()), option->get_required()});
    }
    for (const CLI::App* verb : app.get_subcommands({}))
        usage.verbs.push_back(usageOf(*verb));
    return usage;
}

} // namespace

struct Syntax::Shared {
    CLI::App root;
    Action chosen;
};

Syntax::Syntax(const char* program, const QString& description)
    : m_shared(std::make_shared<Shared>()), m_app(&m_shared->root)
{
    // Verbs inherit these. Falling through lets global options follow the verb.
    m_app->name(program)->description(description.toStdString())->fallthrough()->allow_windows_style_options(false);
    m_app->require_subcommand(0, 1);
    m_app->option_defaults()->group(Tr::tr("Options").toStdString());
    m_app->set_help_flag("-h,--help", Tr::tr("Show this help").toStdString());
    for (const auto& [key, word] : {std::pair("SUBCOMMAND", QString("VERB")),
                                    {"Usage", Tr::tr("Usage", "of a program")},
                                    {"OPTIONS", Tr::tr("OPTIONS")},
                                    {"Positionals", Tr::tr("Arguments")},
                                    {"REQUIRED", Tr::tr("REQUIRED")}})
        m_app->get_formatter()->label(key, word.toStdString());
    m_app->get_formatter()->column_width(34);
}

Syntax Syntax::group(const char* name, const QString& help)
{
    return {m_shared, m_app->add_subcommand(name, help.toStdString())->group(Tr::tr("Verbs").toStdString())};
}

Syntax Syntax::verb(const char* name, const QString& help, Action action)
{
    Syntax added = group(name, help);
    added.m_app->callback([shared = m_shared.get(), action = std::move(action)] { shared->chosen = action; });
    return added;
}

void Syntax::required(const char* names, const char* placeholder, QString& value, const QString& help)
{
    addText(*m_app, names, placeholder, help, [&value](const QString& text) { value = text; })->required();
}

void Syntax::required(const char* name, QStringList& values, const QString& help)
{
    optional(name, values, help);
    m_app->get_option(name)->required();
}

void Syntax::optional(const char* name, QStringList& values, const QString& help)
{
    const auto take = [&values](const std::vector<std::string>& texts) {
        for (const std::string& text : texts)
            values << QString::fromStdString(text);
    };
    m_app->add_option_function<std::vector<std::string>>(name, take, help.toStdString())->type_name("");
}

void Syntax::option(const char* names, const char* placeholder, QString& value, const QString& help)
{
    addText(*m_app, names, placeholder, help, [&value](const QString& text) { value = text; });
}

void Syntax::option(const char* names, const char* placeholder, std::optional<QString>& value, const QString& help)
{
    addText(*m_app, names, placeholder, help, [&value](const QString& text) { value = text; });
}

void Syntax::option(const char* names, std::optional<int>& value, int least, int most, const QString& help)
{
    addText(*m_app, names, "N", help, [=, &value](const QString& text) {
        bool isNumber = false;
        value = text.toInt(&isNumber);
        if (!isNumber || value < least || value > most) {
            const QString problem = Tr::tr("“%3” is not a whole number from %1 to %2.").arg(least).arg(most).arg(text);
            throw CLI::ValidationError(names, problem.toStdString());
        }
    });
}

void Syntax::option(const char* names, std::optional<Seconds>& value, const QString& help)
{
    addText(*m_app, names, "TIME", help,
            [names, &value](const QString& text) { value = valid(names, parseDuration(text)); });
}

void Syntax::option(const char* names, std::optional<double>& amount, const QString& help)
{
    addText(*m_app, names, "AMOUNT", help,
            [names, &amount](const QString& text) { amount = valid(names, parseAmount(text)); });
}

void Syntax::option(const char* names, const char* placeholder, QStringList& values, const QString& help)
{
    addText(*m_app, names, placeholder, help, [&values](const QString& text) {
        values += text.split(',', Qt::SkipEmptyParts);
    })->trigger_on_parse();
}

void Syntax::filter(const char* names, const char* placeholder, QStringList& values, const QString& help)
{
    option(names, placeholder, values, help);
    m_app->get_options().back()->check([](const std::string& text) {
        return text.find_first_not_of(',') == std::string::npos ? Tr::tr("The value is empty.").toStdString() : "";
    });
}

void Syntax::flag(const char* names, bool& value, const QString& help)
{
    m_app->add_flag(names, value, help.toStdString());
}

void Syntax::toggle(const char* name, std::optional<bool>& value, const QString& help)
{
    const std::string positive = std::string("--") + name;
    CLI::Option* on = m_app->add_flag_callback(
        positive, [&value] { value = true; }, help.toStdString());
    m_app
        ->add_flag_callback(
            std::string("--no-") + name, [&value] { value = false; },
            Tr::tr("The opposite of %1").arg(positive.c_str()).toStdString())
        ->excludes(on);
}

void Syntax::versionFlag(const char* version)
{
    m_app->set_version_flag("--version", version, Tr::tr("Show the version").toStdString());
}

Usage Syntax::usage() const
{
    return usageOf(*m_app);
}

Result<Action> Syntax::parse(const QStringList& arguments)
{
    std::vector<std::string> reversed;
    for (const QString& argument : arguments)
        reversed.insert(reversed.begin(), argument.toStdString());
    try {
        m_app->parse(reversed);
    } catch (const CLI::ParseError& error) {
        std::ostringstream help;
        if (error.get_exit_code() == 0)
            m_app->exit(error, help);
        else if (hasHelpVerb(*m_app, arguments))
            m_app->exit(CLI::CallForHelp(), help);
        else
            return fail(usageError(*m_app, error));
        writeTo(stdout, QByteArray::fromStdString(help.str()));
        return Action();
    }
    if (!m_shared->chosen)
        return fail(ErrorKind::BadInput, Tr::tr("A verb is missing."), QString::fromStdString(m_app->help()).trimmed());
    return m_shared->chosen;
}

} // namespace deck::cli
