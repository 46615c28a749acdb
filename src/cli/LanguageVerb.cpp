#include "cli/Choice.h"
#include "cli/Verbs.h"
#include "wiring/Language.h"

namespace deck::cli {
namespace {

Result<> showLanguage(Context& context, const QString& wanted)
{
    const QString folder = context.history->folder.path();
    if (!wanted.isEmpty()) {
        DECK_LET(language, choice(languageKeys, wanted));
        DECK_TRY(saveLanguage(folder, language));
    }
    context.reply["language"] = languageKeys[savedLanguage(folder)];
    context.console.say(label(savedLanguage(folder)));
    return {};
}

} // namespace

void addLanguageVerb(Syntax& root)
{
    auto [verb, wanted] = root.verb("language", Tr::tr("Show or set the language of both programs"), showLanguage);
    verb.option("LANGUAGE", "", wanted, languageKeys.all().join(", "));
}

} // namespace deck::cli
