#include "gui/configuration/SettingsPage.h"
#include "procedures/Settings.h"

namespace deck::gui {

SettingsPage::SettingsPage(Session& session)
    : ListSection(session, tr("Scheduler settings"), icon("configuration"),
                  {{"name", tr("Setting"), 32, &Document::Property::first},
                   {"value", tr("Value"), 40, &Document::Property::second}})
{
    setObjectName("settingsPage");
    addActionGroup(tr("Wizards"));
    addWizards(ToolPlace::Settings, [this] { return selectedKeys(); });
    addListCommands({});
    const auto forget = [this] {
        m_reading.abandon();
        m_info.reset();
        read();
    };
    connect(&session, &Session::clusterChanged, this, forget);
    connect(&session, &Session::refreshAsked, this, forget);
    connect(&session, &Session::statusChanged, this, &SettingsPage::read);
}

void SettingsPage::showEvent(QShowEvent*)
{
    read();
}

void SettingsPage::read()
{
    if (!isVisible() || m_info || m_reading.isRunning())
        return;
    // A second request would ask for a password a second time.
    if (!session().cluster() || !session().feed()->hasAnswered() || session().feed()->error())
        return setRows({}, tr("The cluster is not connected."));
    list().setEmptyText(tr("Reading…"));
    m_reading.start(
        [cluster = *session().cluster()](const Stop& stop) -> Result<SchedulerInfo> {
            DECK_LET(info, cluster.scheduler->read(fact::info, stop));
            // An ordinary account or a snapshot may have only the main ones.
            info.settings = readAllSettings(cluster, stop).value_or(info.settings);
            return info;
        },
        [this](const Result<SchedulerInfo>& info) {
            m_info = info;
            if (info)
                setRows({info->settings.keyValueBegin(), info->settings.keyValueEnd()},
                        tr("The scheduler shows no settings."));
            else
                setRows({}, info.error().text());
        });
}

void SettingsPage::showSelection()
{
    const SchedulerInfo info = m_info ? m_info->value_or(SchedulerInfo()) : SchedulerInfo();
    details().display(
        Document()
            .heading(info.product + ' ' + info.version)
            .properties(selection().mid(0, 50))
            .footnote(tr("The scheduler runs with these settings. The search finds both names and values.")));
}

} // namespace deck::gui
