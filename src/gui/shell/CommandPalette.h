#pragma once

#include <QDialog>
#include <QIcon>

namespace Ui {
class CommandPalette;
}

namespace deck::gui {

/// Finds a command by some words of its name, and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    explicit CommandPalette(QWidget* parent);
    ~CommandPalette() override;

    /// With the actions of their menus. Those that are disabled are left out.
    void add(const QList<QAction*>& actions);
    void add(const QString& text, const QIcon& icon, const std::function<void()>& run);
    /// It is offered last, for whatever is typed.
    void addSearch(const QString& place, const QIcon& icon, const std::function<void(const QString&)>& run);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        QString text;
        QIcon icon;
        std::function<void(const QString& typed)> run;
        bool isSearch = false;
    };

    void showMatches();
    void runCurrent();

    std::unique_ptr<Ui::CommandPalette> m_ui;
    QList<Entry> m_entries;
    QList<Entry> m_matches;
};

} // namespace deck::gui
