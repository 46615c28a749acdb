#pragma once

#include "base/Text.h"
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
        QObject::connect(&session, &Session::refreshAsked, this, [this] { renew(); });
        QObject::connect(&session, &Session::statusChanged, this, [this] { read(); });
    }

    /// It runs on a worker thread.
    virtual Reader reader() const = 0;

    /// For another question, to which the rows that are shown are no answer.
    void readAgain()
    {
        m_readAt = {};
        renew();
    }

    void showEvent(QShowEvent*) override
    {
        constexpr qint64 freshSeconds = 60;
        if (!m_reading.isRunning() && (!m_isCurrent || m_readAt.secsTo(QDateTime::currentDateTimeUtc()) > freshSeconds))
            renew();
    }

private:
    void renew()
    {
        m_reading.abandon();
        m_isCurrent = false;
        read();
    }

    void read()
    {
        if (!this->isVisible() || m_isCurrent)
            return;
        const Session& current = this->session();
        // A second request would ask for a password a second time.
        if (!current.cluster() || !current.feed()->hasAnswered() || current.feed()->error())
            return showFailure(current.error().value_or(Error{.message = Tr::tr("The cluster is not connected.")}));
        m_isCurrent = true;
        m_notes->hide();
        if (!m_readAt.isValid())
            this->setRows({}, Tr::tr("Reading…"));
        m_reading.start(
            [cluster = *current.cluster(), work = reader()](const Stop& stop) { return work(cluster, stop); },
            [this](const Result<usage::Noted<Row>>& noted) { noted ? showRows(*noted) : showFailure(noted.error()); });
    }

    void showRows(const usage::Noted<Row>& noted)
    {
        m_readAt = QDateTime::currentDateTimeUtc();
        this->setRows(noted.rows, m_emptyText);
        if (!noted.notes.isEmpty())
            m_notes->showMessage(Banner::Tone::Information, noted.notes.join('\n'));
    }

    void showFailure(const Error& error)
    {
        if (m_readAt.isValid())
            return m_notes->showMessage(Banner::Tone::Warning,
                                        Tr::tr("This list was read at %1, and cannot be read now. %2")
                                            .arg(formatTime(m_readAt), error.message));
        m_notes->hide();
        this->setRows({}, error.text());
    }

    QString m_emptyText;
    Banner* m_notes = new Banner;
    bool m_isCurrent = false;
    QDateTime m_readAt; ///< Invalid while no rows are shown.
    Task m_reading;
};

} // namespace deck::gui
