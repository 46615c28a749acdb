#pragma once

#include "gui/Session.h"
#include "reports/Output.h"

#include <QTextBrowser>

namespace deck::gui {

class Banner;

/// A report as it will be on paper.
class ReportView : public QWidget {
    Q_OBJECT

public:
    explicit ReportView(QWidget* parent = nullptr);

    /// Of the session's cluster, which is read first if it is connected.
    void prepare(const Session& session, const reports::Request& request);
    void askToSave();
    void askToMail();

    /// In a window of its own.
    static void open(QWidget* parent, const Session& session, const reports::Request& request);

private:
    void display(const Result<reports::Report>& report);
    void save(const QString& path);
    void mail(const QStringList& recipients);

    Banner* m_notice;
    QTextBrowser* m_page = new QTextBrowser;
    std::optional<reports::Report> m_report;
    reports::Pictures m_pictures;
    QString m_suggestedName;
    std::shared_ptr<History> m_history;
    Task m_preparing;
    Task m_saving;
};

} // namespace deck::gui
