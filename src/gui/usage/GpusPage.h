#pragma once

#include "gui/lists/ReadPage.h"
#include "procedures/usage/Gpus.h"

namespace deck::gui {

/// Each GPU, with the job that holds it.
class GpusPage : public ReadPage<usage::GpuRow> {
public:
    explicit GpusPage(Session& session);

private:
    Reader reader() const override;
    void showSelection() override;
    QStringList selectedJobs() const;

    QAction* m_toJobs;
    QAction* m_toNodes;
};

} // namespace deck::gui
