#include "gui/Driver.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTabBar>
#include <QTextBrowser>
#include <QTreeWidget>

namespace deck::test {
namespace {

QString textOf(QWidget* widget)
{
    if (const auto* label = qobject_cast<QLabel*>(widget))
        return label->text();
    const auto* document = qobject_cast<QTextBrowser*>(widget);
    return document ? document->toPlainText() : QString();
}

std::function<bool(QWidget*)> isButton(const QString& text)
{
    return [=](QWidget* widget) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const QWidget* modal = QApplication::activeModalWidget();
        // X reports a new window's first, tiny size after its real one, which squeezes its buttons flat for a moment.
        return button && button->isEnabled() && !button->size().isEmpty() &&
               button->text().remove('&').startsWith(text) && (!modal || button->window() == modal);
    };
}

void clickItem(QAbstractItemView* view, const QString& text, Qt::KeyboardModifiers modifiers)
{
    QModelIndexList found;
    if (!eventually([&] {
            found = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchRecursive);
            return !found.isEmpty();
        })) {
        QTest::qFail(qPrintable("No row " + text), __FILE__, __LINE__);
        throw GaveUp();
    }
    view->scrollTo(found.first());
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(found.first()).center());
}

} // namespace

Driver::Driver(const QString& dataFolder) : window(must(History::open(dataFolder)))
{
    window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&window));
}

QWidget* Driver::visible(const std::function<bool(QWidget*)>& matches)
{
    const QWidgetList all = QApplication::allWidgets();
    const auto found =
        std::ranges::find_if(all, [&](QWidget* widget) { return widget->isVisible() && matches(widget); });
    return found == all.end() ? nullptr : *found;
}

QWidget* Driver::await(const QString& what, const std::function<bool(QWidget*)>& matches)
{
    if (eventually([&] { return visible(matches) != nullptr; }))
        return visible(matches);
    QStringList shown;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->isVisible() && !textOf(widget).isEmpty())
            shown << textOf(widget).left(300);
    }
    QTest::qFail(qPrintable("Never saw “" + what + "” among:\n" + shown.join('\n')), __FILE__, __LINE__);
    throw GaveUp();
}

void Driver::click(const QString& text)
{
    QWidget* button = await(text, isButton(text));
    // Near the left edge, which is on the mark of a check box too.
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

bool Driver::canClick(const QString& text)
{
    return visible(isButton(text)) != nullptr;
}

void Driver::type(const QString& field, const QString& text)
{
    // A dialog that asks for one thing has a field with no name.
    QWidget* widget = await(field, [&](QWidget* candidate) {
        const bool takesText = qobject_cast<QLineEdit*>(candidate) || qobject_cast<QSpinBox*>(candidate);
        return takesText && candidate->isEnabled() && candidate->objectName() == field;
    });
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(widget, Qt::Key_Delete);
    QTest::keyClicks(widget, text);
}

void Driver::select(const QString& firstCell, Qt::KeyboardModifiers modifiers)
{
    clickItem(find<QAbstractItemView>("list"), firstCell, modifiers);
}

void Driver::selectAbout(const QString& part)
{
    std::ignore = eventually([&] { return !column().filter(part).isEmpty(); });
    select(column().filter(part).value(0, part));
}

void Driver::tick(const QString& tree, const QString& firstCell)
{
    clickItem(find<QTreeView>(tree), firstCell, {});
    QTest::keyClick(find<QTreeView>(tree), Qt::Key_Space);
}

void Driver::chooseFilter(const QString& label)
{
    clickItem(find<QTreeWidget>(), label, {});
}

void Driver::chooseTab(const QString& label)
{
    int index = 0;
    auto* tabs = static_cast<QTabBar*>(await(label, [&](QWidget* widget) {
        const auto* bar = qobject_cast<QTabBar*>(widget);
        for (index = 0; bar && index < bar->count(); ++index) {
            if (bar->tabText(index) == label)
                return true;
        }
        return false;
    }));
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
}

void Driver::trigger(const QString& action)
{
    const auto* window = find<QMainWindow>();
    QAction* found = nullptr;
    QVERIFY2(eventually([&] {
                 for (const QMenu* menu : window->findChildren<QMenu*>()) {
                     for (QAction* candidate : menu->actions())
                         found = candidate->objectName() == action && candidate->isEnabled() ? candidate : found;
                 }
                 return found != nullptr;
             }),
             qPrintable(action));
    found->trigger();
}

void Driver::seeRows(const QStringList& firstCells)
{
    std::ignore = eventually([&] { return column() == firstCells; });
    QCOMPARE(column(), firstCells);
}

void Driver::see(const QString& text)
{
    await(text, [&](QWidget* widget) { return textOf(widget).contains(text); });
}

bool Driver::sees(const QString& text)
{
    return visible([&](QWidget* widget) { return textOf(widget).contains(text); }) != nullptr;
}

void Driver::waitUntilClosed(const QMetaObject& dialogType)
{
    QVERIFY(eventually([&] { return !visible([&](QWidget* widget) { return dialogType.cast(widget) != nullptr; }); }));
}

QStringList Driver::column(int index)
{
    const QAbstractItemModel* model = find<QAbstractItemView>("list")->model();
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row)
        cells << model->index(row, index).data().toString();
    return cells;
}

QStringList Driver::selected()
{
    QStringList names;
    for (const QModelIndex& index : find<QAbstractItemView>("list")->selectionModel()->selectedRows())
        names << index.data().toString();
    names.sort();
    return names;
}

void Driver::screenshot(const QString& name, QWidget* widget)
{
    const QString folder = qEnvironmentVariable("CLUSTERDECK_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    // Charts lay themselves out in several rounds.
    for (int round = 0; round < 4; ++round)
        QCoreApplication::processEvents();
    if (!widget)
        widget = visible([](QWidget* candidate) { return qobject_cast<QDialog*>(candidate) != nullptr; });
    QVERIFY((widget ? widget : find<QMainWindow>())->grab().save(folder + '/' + name + ".png"));
}

void drive(const QString& dataFolder, const std::function<void(Driver&)>& steps, const QString& section)
{
    QSettings(dataFolder + "/console.ini", QSettings::IniFormat).setValue("section", section);
    Driver driver(dataFolder);
    try {
        if (section == symptomsPage) {
            Driver::trigger("startSectionAction");
            Driver::chooseFilter("What are you seeing?");
        }
        steps(driver);
    } catch (const GaveUp&) {
        Driver::screenshot("failure");
    }
}

} // namespace deck::test
