#pragma once

#include "gui/lists/ReadPage.h"
#include "procedures/usage/Accounts.h"

namespace deck::gui {

/// The tree of accounts and users.
class AccountsPage : public ReadPage<usage::AccountRow> {
public:
    explicit AccountsPage(Session& session);

private:
    Reader reader() const override { return usage::readAccounts; }
    void showSelection() override;
    void showJobs();

    QAction* m_limits;
    QAction* m_jobs;
};

} // namespace deck::gui
