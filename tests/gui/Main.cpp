#include "support/Cli.h"
#include "support/Suite.h"
#include "wiring/Language.h"

#include <QApplication>
#include <QDir>

int main(int argc, char** argv)
{
    qputenv("LC_ALL", "C.UTF-8");
    // A test cannot type into Windows' own file dialog.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    // The console looks for it beside itself, and then here.
    qputenv("PATH",
            QFileInfo(deck::test::Cli::program()).path().toUtf8() + QDir::listSeparator().toLatin1() + qgetenv("PATH"));
    deck::speak(deck::Language::English);
    return deck::test::runSuite(QApplication::arguments());
}
