#include "wiring/Language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace deck {

void installTranslations()
{
    auto* english = new QTranslator(QCoreApplication::instance());
    if (english->load(":/i18n/clusterdeck_en.qm"))
        QCoreApplication::installTranslator(english);
}

} // namespace deck
