#pragma once

#include "gui/lists/ListSection.h"

namespace deck::gui {

/// The scheduler's settings. They are read while the page is shown, not with every poll.
class SettingsPage : public ListSection<Document::Property> {
    Q_OBJECT

public:
    explicit SettingsPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void read();
    void showSelection() override;

    std::optional<Result<SchedulerInfo>> m_info;
    Task m_reading;
};

} // namespace deck::gui
