#pragma once

#include "gui/sections/Section.h"
#include "gui/widgets/DocumentView.h"
#include "gui/widgets/ListView.h"

namespace Ui {
class TableSection;
}

namespace deck::gui {

/// A section with a list above its details.
class TableSection : public Section {
    Q_OBJECT

public:
    TableSection(Session& session, const QString& title, const QIcon& icon);
    ~TableSection() override;

protected:
    ListView& list() const;
    DocumentView& details() const;
    QString searchText() const;
    void setHeading(const QString& filter, int count);

    /// Also to the list's context menu.
    QAction* addCommand(const char* name, const QString& text, const QIcon& icon,
                        const std::function<void()>& run) final;

    /// The filter or the search text has changed.
    virtual void refilter() = 0;
    /// The selection, or what the actions depend on, has changed.
    virtual void showSelection() = 0;

private:
    std::unique_ptr<Ui::TableSection> m_ui;
};

} // namespace deck::gui
