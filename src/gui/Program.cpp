#include "gui/Program.h"

#include "gui/MainWindow.h"
#include "gui/widgets/Dialogs.h"
#include "transport/Askpass.h"
#include "wiring/Fonts.h"
#include "wiring/Interrupt.h"
#include "wiring/Language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

namespace deck::gui {

int runProgram(int argc, char** argv)
{
    if (const std::optional<int> status = runAsAskpass(argc, argv))
        return *status;
    provideFonts();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("ClusterDeck");
    QApplication::setApplicationVersion(CLUSTERDECK_VERSION);
    QApplication::setDesktopFileName("org.clusterdeck.ClusterDeck");
    speak(Language::System);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A desktop console for HPC clusters."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"data-dir", Tr::tr("Where clusters and history are kept"), "DIR", History::defaultFolder()});
    parser.process(application);
    speak(savedLanguage(parser.value("data-dir")));

    const Result<std::shared_ptr<History>> history = History::open(parser.value("data-dir"));
    if (!history) {
        QMessageBox box(QMessageBox::Critical, Tr::tr("ClusterDeck cannot start"), history.error().text());
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return 1;
    }

    MainWindow window(*history);
    window.show();
    if (!(*history)->notice.isEmpty())
        showError(&window, {ErrorKind::Failed, (*history)->notice});
    const InterruptWatcher watcher([&] { QMetaObject::invokeMethod(&window, &MainWindow::shutDown); });
    return QApplication::exec();
}

} // namespace deck::gui
