#pragma once

#include "gui/sections/Section.h"
#include "reports/Report.h"

namespace Ui {
class ReportPage;
}

namespace deck::gui {

class ReportPage : public Section {
    Q_OBJECT

public:
    explicit ReportPage(Session& session);
    ~ReportPage() override;

    void choose(ReportKind kind);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showRange();
    reports::Request request() const;
    void prepare();

    std::unique_ptr<Ui::ReportPage> m_ui;
    ReportKind m_kind = ReportKind::Status;
    bool m_wasConnected = false; ///< When the report was last made.
};

} // namespace deck::gui
