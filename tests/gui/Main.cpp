#include "support/Suite.h"
#include "wiring/Language.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    deck::installTranslations();
    return deck::test::runSuite(QApplication::arguments());
}
