#pragma once

#include "gui/lists/ListView.h"
#include "gui/sections/Section.h"
#include "gui/widgets/DocumentView.h"

namespace Ui {
class TableSection;
}

namespace deck::gui {

/// A table with the entries of its tree. It is made on a worker thread.
struct Listing {
    std::shared_ptr<const Table> table;
    QList<FilterTree::Entry> entries;
    QList<Table::Test> tests; ///< One for each entry.
    QString emptyText;

    /// An entry for each saved search of that kind.
    void addSaved(Annotation kind, const Annotations& annotations);
};

/// A section with a list above its details. Filtering, searching and sorting happen on worker threads.
class TableSection : public Section {
    Q_OBJECT

public:
    ~TableSection() override;

    View view() const override;
    void showView(const View& view) override;
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

protected:
    /// The table gives the columns, and has no rows.
    TableSection(Session& session, const QString& title, const QIcon& icon, std::shared_ptr<const Table> empty);

    ListView& list() const;
    DocumentView& details() const;
    void load(const std::function<Listing()>& make);

    /// Another way to look at the section, beside its list.
    void addViewTab(const QString& title, QWidget* page);
    void addBelowDetails(QWidget* widget);
    void addAboveList(QWidget* widget);
    void addDetailTabs(const QStringList& titles);
    int detailTab() const;
    enum class Freshness { EachRefresh, EachPoll };
    /// Shows what `read` gives. It asks again for another subject, and after a refresh that was asked for.
    void fetchDetails(const QString& subject, const std::function<Result<Document>(const Cluster&, const Stop&)>& read,
                      Freshness freshness = Freshness::EachRefresh);

    /// Also to the list's context menu.
    QAction* addCommand(const char* name, const QString& text, const QIcon& icon,
                        const std::function<void()>& run) final;
    /// Copying, the columns, and if `filters` is given the saving of searches. They come last.
    void addListCommands(const QString& copyText, std::optional<Annotation> filters = {});
    /// The first cell of each selected row.
    QStringList selectedKeys() const;

    /// The selection, the tab, or what the actions depend on has changed.
    virtual void showSelection() = 0;

private:
    /// For the keys that leave or clear the search box.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showListing(const Listing& listing);
    void arrange(bool keepsScroll);
    void showRows(const std::shared_ptr<const Table>& table, const Result<std::vector<int>>& rows, bool keepsScroll);
    void copyAsCsv();
    void saveFilter(Annotation kind);

    std::unique_ptr<Ui::TableSection> m_ui;
    const std::shared_ptr<const Table> m_empty;
    Listing m_listing;
    QString m_fetchedSubject;
    Document m_fetched;
    bool m_selectsFirstRow = false;
    Task m_loading;
    Task m_arranging;
    Task m_preparing;
    Task m_fetching;
    Task m_copying;
};

} // namespace deck::gui
