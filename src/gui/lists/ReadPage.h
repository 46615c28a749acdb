#pragma once

#include "gui/lists/ListSection.h"
#include "gui/widgets/Banner.h"
#include "procedures/usage/Noted.h"

namespace deck::gui {

/// A list that costs too much for every poll. It is read when it is first shown, and again after a refresh that was
/// asked for.
template <typename Row>
class ReadPage : public ListSection<Row> {
protected:
    using Reader = std::function<Result<usage::Noted<Row>>(const Cluster&, const Stop&)>;

    ReadPage(Session& session, const QString& title, const QIcon& icon, const QList<Column<Row>>& columns,
             QString emptyText)
        : ListSection<Row>(session, title, icon, columns), m_emptyText(std::move(emptyText))
    {
        this->addAboveList(m_notes);
        QObject::connect(&session, &Session::clusterChanged, this, [this] { readAgain(); });
        QObject::connect(&session, &Session::refreshAsked, this, [this] { readAgain(); });
        QObject::connect(&session, &Session::statusChanged, this, [this] { read(); });
    }

    /// It runs on a worker thread.
    virtual Reader reader() const = 0;

    void readAgain()
    {
        m_reading.abandon();
        m_isCurrent = false;
        read();
    }

    void showEvent(QShowEvent*) override { readAgain(); }

private:
    void read()
    {
        if (!this->isVisible() || m_isCurrent)
            return;
        const Session& current = this->session();
        m_notes->hide();
        // A second request would ask for a password a second time.
        if (!current.cluster() || !current.feed()->hasAnswered() || current.feed()->error())
            return this->setRows({}, Tr::tr("The cluster is not connected."));
        m_isCurrent = true;
        this->setRows({}, Tr::tr("Reading…"));
        m_reading.start(
            [cluster = *current.cluster(), work = reader()](const Stop& stop) { return work(cluster, stop); },
            [this](const Result<usage::Noted<Row>>& noted) {
                this->setRows(noted ? noted->rows : QList<Row>(), noted ? m_emptyText : noted.error().text());
                if (noted && !noted->notes.isEmpty())
                    m_notes->showMessage(Banner::Tone::Information, noted->notes.join('\n'));
            });
    }

    QString m_emptyText;
    Banner* m_notes = new Banner;
    bool m_isCurrent = false;
    Task m_reading;
};

} // namespace deck::gui
