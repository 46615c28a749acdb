#include "wiring/Language.h"

#include "history/History.h"

#include <QDir>
#include <QSettings>
#include <QTranslator>

namespace deck {
namespace {

QLocale localeOf(Language language)
{
    const QLocale named(languageKeys[language]);
    // Swiss German keeps its own formats.
    return language == Language::System || named.language() == QLocale::system().language() ? QLocale::system() : named;
}

Language languageOfSystem()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const Language language : {Language::English, Language::German, Language::Chinese}) {
            if (const QLocale ours(languageKeys[language]);
                ours.language() == wanted.language() && ours.script() == wanted.script())
                return language;
        }
    }
    return Language::English;
}

void install(const QString& catalogue)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName("catalogue");
    if (translator->load(catalogue))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QString label(Language language)
{
    switch (language) {
    case Language::English: return "English";
    case Language::German: return "Deutsch (von einem KI-Modell übersetzt)";
    case Language::Chinese: return "简体中文（由 AI 模型翻译）";
    case Language::System: break;
    }
    return Tr::tr("Desktop's Language");
}

Language savedLanguage(const QString& dataFolder)
{
    const QSettings settings(History::settingsFile(dataFolder), QSettings::IniFormat);
    return languageKeys.find(settings.value("language").toString()).value_or(Language::System);
}

Result<> saveLanguage(const QString& dataFolder, Language language)
{
    QSettings settings(History::settingsFile(dataFolder), QSettings::IniFormat);
    settings.setValue("language", languageKeys[language]);
    settings.sync();
    if (settings.status() == QSettings::NoError)
        return {};
    return fail(ErrorKind::Failed, Tr::tr("No file can be created in %1.").arg(QDir::toNativeSeparators(dataFolder)));
}

void speak(Language language)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>("catalogue"));
    QLocale::setDefault(localeOf(language));
    const QString key = languageKeys[language == Language::System ? languageOfSystem() : language];
    install(":/i18n/clusterdeck_" + key);
    // For Qt's own buttons and dialogs.
    install(":/i18n/qtbase_" + key);
}

} // namespace deck
