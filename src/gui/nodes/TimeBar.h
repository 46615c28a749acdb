#pragma once

#include "gui/Session.h"

#include <QWidget>

namespace Ui {
class TimeBar;
}

namespace deck::gui {

/// A slider from the first observation to the present, and the nodes as they were at its time.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    explicit TimeBar(Session& session);
    ~TimeBar() override;

    /// Null in the present. In a gap it has no time.
    const std::shared_ptr<const Snapshot>& past() const { return m_past; }

Q_SIGNALS:
    void pastChanged();

private:
    void extend();
    void follow();
    void showPast(const std::shared_ptr<const Snapshot>& past, const QString& text);
    void showDifferences();

    std::unique_ptr<Ui::TimeBar> m_ui;
    Session& m_session;
    std::shared_ptr<const Snapshot> m_past;
    Task m_measuring;
    Task m_reading;
};

} // namespace deck::gui
