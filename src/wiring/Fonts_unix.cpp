#include "wiring/Fonts.h"

#include <QDir>

namespace deck {

void provideFonts()
{
    const QDir programs = QFileInfo(QFile::symLinkTarget("/proc/self/exe")).dir();
    const QString own = programs.filePath("../share/clusterdeck/fonts/fonts.conf");
    if (!QFile::exists("/etc/fonts/fonts.conf") && !qEnvironmentVariableIsSet("FONTCONFIG_FILE") && QFile::exists(own))
        qputenv("FONTCONFIG_FILE", QFile::encodeName(own));
}

} // namespace deck
