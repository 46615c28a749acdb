#pragma once

#include "gui/MainWindow.h"
#include "support/Suite.h"

#include <QAbstractButton>
#include <QTableView>
#include <QTreeView>
#include <QWizard>

namespace deck::test {

/// Thrown when what a test wants to use never appears. The test has been failed by then.
struct GaveUp {};

/// Works the real console with clicks and keys, waiting for each control as a person would.
class Driver {
public:
    explicit Driver(const QString& dataFolder);

    /// The visible widget of this type, and of this name if one is given.
    template <typename Widget>
    static Widget* find(const QString& name = {})
    {
        return static_cast<Widget*>(await(Widget::staticMetaObject.className() + (' ' + name), [&](QWidget* widget) {
            return qobject_cast<Widget*>(widget) && (name.isEmpty() || widget->objectName() == name);
        }));
    }

    /// The enabled button whose text starts like this.
    static void click(const QString& text);
    static bool canClick(const QString& text);
    static void type(const QString& field, const QString& text);
    static void select(const QString& firstCell, Qt::KeyboardModifiers modifiers = {});
    /// The first row whose first cell holds this.
    static void selectAbout(const QString& part);
    static void tick(const QString& tree, const QString& firstCell);
    static void chooseFilter(const QString& label);
    static void chooseTab(const QString& label);
    /// An action of the menus, by its name.
    static void trigger(const QString& action);
    /// Waits until the first column of the list is this.
    static void seeRows(const QStringList& firstCells);

    /// Waits until a visible label or document holds the text.
    static void see(const QString& text);
    static bool sees(const QString& text);
    static void waitUntilClosed(const QMetaObject& dialogType);

    /// One column of the visible list.
    static QStringList column(int index = 0);
    static QStringList selected();

    /// Saves the front window, if CLUSTERDECK_SCREENSHOTS names a folder.
    static void screenshot(const QString& name, QWidget* widget = nullptr);

    gui::MainWindow window;

private:
    static QWidget* visible(const std::function<bool(QWidget*)>& matches);
    static QWidget* await(const QString& what, const std::function<bool(QWidget*)>& matches);
};

/// For drive(), in place of a section.
inline const QString symptomsPage = "symptoms";

/// Runs the steps of a test, which end early if the driver gives up.
void drive(const QString& dataFolder, const std::function<void(Driver&)>& steps,
           const QString& section = "nodesSection");

} // namespace deck::test
