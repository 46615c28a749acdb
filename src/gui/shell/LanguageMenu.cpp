#include "gui/shell/LanguageMenu.h"

#include "gui/widgets/Dialogs.h"
#include "wiring/Language.h"

#include <QActionGroup>

namespace deck::gui {

QMenu* makeLanguageMenu(const QString& dataFolder, QWidget* parent)
{
    auto* menu = new QMenu(Tr::tr("&Language"), parent);
    auto* group = new QActionGroup(menu);
    const Language chosen = savedLanguage(dataFolder);
    for (const Language language : languageKeys.values()) {
        QAction* action = menu->addAction(label(language), [=] {
            if (const Result<> saved = saveLanguage(dataFolder, language); !saved)
                return showError(parent, saved.error());
            showNote(parent, Tr::tr("The language changes when ClusterDeck is started again."));
        });
        action->setObjectName(languageKeys[language] + "Language");
        action->setCheckable(true);
        action->setChecked(language == chosen);
        group->addAction(action);
    }
    return menu;
}

} // namespace deck::gui
