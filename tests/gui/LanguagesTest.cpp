#include "base/Period.h"
#include "base/Text.h"
#include "gui/Background.h"
#include "gui/Driver.h"
#include "gui/nodes/NodeListing.h"
#include "gui/sections/Section.h"
#include "wiring/Language.h"

#include <QApplication>
#include <QCommandLinkButton>
#include <QHeaderView>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTranslator>

#include <mutex>

namespace deck::test {

/// Installed first, it is asked last: for the texts that no catalogue has.
class MissingTexts : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char*, int) const override
    {
        const std::scoped_lock lock(m_mutex);
        if (context[0] != 'Q' && qstrcmp(context, "MAC_APPLICATION_MENU") != 0)
            m_texts << QString("%1: %2").arg(context, source);
        return {};
    }

    QString all() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_texts.values().join('\n');
    }

private:
    mutable std::mutex m_mutex;
    mutable QSet<QString> m_texts;
};

/// Walks through the sections and wizards without reading them, and looks for text that is cut off or not translated.
class LanguagesTest : public QObject {
    Q_OBJECT

    static QString clippedIn(const QWidget* widget)
    {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && !label->text().isEmpty()) {
            const bool fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                                : label->sizeHint().width() <= label->width();
            return fits ? QString() : label->text();
        }
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
            const bool isTooNarrow = !button->hasHeightForWidth() && button->sizeHint().width() > button->width();
            return isTooNarrow ? button->text() : QString();
        }
        const auto* header = qobject_cast<const QHeaderView*>(widget);
        for (int index = 0; header && index < header->count(); ++index) {
            const QString title = header->model()->headerData(index, header->orientation()).toString();
            if (!header->isSectionHidden(index) &&
                header->sectionSize(index) < header->fontMetrics().horizontalAdvance(title))
                return title;
        }
        return {};
    }

    static void settle()
    {
        // One piece of work often leads to the next.
        int calmLooks = 0;
        QVERIFY(eventually([&] {
            calmLooks = gui::workers().activeThreadCount() == 0 ? calmLooks + 1 : 0;
            return calmLooks > 3;
        }));
    }

    void inspect(QWidget& window)
    {
        settle();
        const QString name = QString("%1-%2").arg(QTest::currentDataTag()).arg(++m_screens, 2, 10, QChar('0'));
        Driver::screenshot(name, &window);
        if (const QSize least = window.minimumSizeHint(); least.width() > 1366 || least.height() > 740)
            m_faults << name + " is too large for the screen";
        // A label that has just grown gets its room with these.
        for (int level = 0; level < 4; ++level)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (const QString text = widget->isVisible() ? clippedIn(widget) : QString(); !text.isEmpty())
                m_faults << name + " clips " + text;
        }
    }

    void inspectSection(gui::Section& section)
    {
        settle();
        QList<QTreeWidgetItem*> pages;
        // The entries of these only filter a list.
        if (!section.inherits("deck::gui::TableSection"))
            pages = section.tree()->findItems({}, Qt::MatchContains | Qt::MatchRecursive);
        pages.removeIf([](const QTreeWidgetItem* item) { return item->childCount() > 0; });
        for (QTreeWidgetItem* page : pages.isEmpty() ? QList<QTreeWidgetItem*>{nullptr} : pages) {
            if (page)
                section.tree()->setCurrentItem(page);
            settle();
            for (QTableView* list : section.findChildren<QTableView*>())
                list->selectRow(0);
            inspect(*section.window());
        }
        for (QTabBar* tabs : section.findChildren<QTabBar*>()) {
            for (int tab = tabs->isVisible() ? tabs->count() - 1 : 0; tab > 0; --tab) {
                tabs->setCurrentIndex(tab);
                inspect(*section.window());
            }
            tabs->setCurrentIndex(0);
        }
    }

    /// As far as its defaults lead, short of changing anything.
    void inspectDialog()
    {
        auto* dialog = Driver::find<QDialog>();
        inspect(*dialog);
        for (auto* wizard = qobject_cast<QWizard*>(dialog); wizard &&
                                                            wizard->button(QWizard::NextButton)->isVisible() &&
                                                            wizard->button(QWizard::NextButton)->isEnabled();) {
            const int page = wizard->currentId();
            wizard->next();
            inspect(*dialog);
            if (wizard->currentId() == page)
                break;
        }
        dialog->reject();
        Driver::waitUntilClosed(QDialog::staticMetaObject);
    }

    void inspectConsole(Driver& user)
    {
        user.window.resize(1366, 740);
        inspect(user.window);
        Driver::trigger("addClusterAction");
        inspectDialog();
        Driver::find<QAbstractButton>("practiceButton")->click();
        // The overview diagnoses the cluster by itself.
        Driver::see("node38");
        for (gui::Section* section : user.window.findChild<QStackedWidget*>("sections")
                                         ->findChildren<gui::Section*>(Qt::FindDirectChildrenOnly)) {
            Driver::trigger(section->objectName() + "Action");
            inspectSection(*section);
        }
        for (const char* name : {"addSchedule", "mailSettings", "addAlert"}) {
            user.window.findChild<QAction*>(name)->trigger();
            inspectDialog();
        }

        const QHash<QString, QStringList> targets{
            {"why", {"5101"}}, {"priority", {"5101", "5102"}}, {"thresholds", {"cloud"}}, {"offline", {"node03"}}};
        for (const gui::ToolEntry& tool : gui::toolTable()) {
            if (tool.needsTargets && !targets.contains(tool.key))
                continue;
            gui::openTool(&user.window, user.window.session(), tool, targets.value(tool.key));
            inspectDialog();
        }
    }

    int m_screens = 0;
    QStringList m_faults;

private Q_SLOTS:
    void cleanup() { speak(Language::English); }

    void nothingIsClippedOrLeftInEnglish_data()
    {
        QTest::addColumn<Language>("language");
        QTest::newRow("de") << Language::German;
        QTest::newRow("zh") << Language::Chinese;
    }

    void nothingIsClippedOrLeftInEnglish()
    {
        QFETCH(Language, language);
        m_screens = 0;
        m_faults.clear();
        MissingTexts missing;
        QCoreApplication::installTranslator(&missing);
        speak(language);
        const QTemporaryDir folder;
        drive(
            folder.path(), [this](Driver& user) { inspectConsole(user); }, "startSection");
        gui::workers().waitForDone();
        QVERIFY2(missing.all().isEmpty(), qPrintable(missing.all()));
        QVERIFY2(m_faults.isEmpty(), qPrintable(m_faults.join('\n')));
        QVERIFY(m_screens > 50);
    }

    void aSearchForAStateFindsTheSameInAnyLanguage()
    {
        speak(Language::German);
        const gui::RowTable<Node> table(
            {{.name = "a", .state = NodeState::Idle}, {.name = "b", .state = NodeState::Down}}, gui::nodeColumns({}));
        for (const char* search : {"state=down", "-state:idle", "state:ausgefallen"})
            QCOMPARE(must(table.arrange({}, search, -1, {})), std::vector{1});
    }

    void numbersAndDatesAreLocal()
    {
        const QDateTime time({2026, 3, 7}, {14, 30});
        speak(Language::German);
        QCOMPARE(formatTime(time), "07.03.2026 14:30:00");
        QCOMPARE(must(parsePast(formatTime(time), QTimeZone::systemTimeZone())), time);
        QCOMPARE(formatAmount(1234.5), "1.234,50");
        QCOMPARE(probeCount(1) + ", " + probeCount(1200), "1 Probe, 1.200 Proben");
        speak(Language::Chinese);
        QCOMPARE(formatTime(time), "2026/03/07 14:30:00");
        QCOMPARE(nodeCount(1200), "1,200 个节点");
    }
};

DECK_SUITE(LanguagesTest);

} // namespace deck::test

#include "LanguagesTest.moc"
