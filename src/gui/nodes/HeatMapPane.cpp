#include "gui/nodes/HeatMapPane.h"
#include "ui_HeatMapPane.h"

#include "base/HostList.h"
#include "charts/ChartWidget.h"

namespace deck::gui {

HeatMapPane::HeatMapPane(ListView& list, const HeatMap::NodeAt& nodeAt)
    : m_ui(std::make_unique<Ui::HeatMapPane>()), m_map(new HeatMap(list, nodeAt))
{
    m_ui->setupUi(this);
    m_ui->layout->insertWidget(1, m_map, 1);
    for (QComboBox* chooser : {m_ui->first, m_ui->second, m_ui->third}) {
        for (const Metric metric : allMetrics)
            chooser->addItem(label(metric));
        if (chooser != m_ui->first)
            chooser->addItem(tr("Nothing"));
        // Last, because the settings keep the position of each choice.
        chooser->addItem(tr("Health checks"));
    }
    m_ui->second->setCurrentIndex(static_cast<int>(Metric::Load));
    m_ui->third->setCurrentIndex(allMetrics.size());
    for (const QComboBox* chooser : choosers())
        connect(chooser, &QComboBox::currentIndexChanged, this, &HeatMapPane::configure);
    connect(m_ui->zoom, &QSlider::valueChanged, this, &HeatMapPane::configure);
    configure();
}

HeatMapPane::~HeatMapPane() = default;

QList<QComboBox*> HeatMapPane::choosers() const
{
    return {m_ui->first, m_ui->second, m_ui->third, m_ui->grouping};
}

void HeatMapPane::setOwnGroups(const QMap<QString, QString>& groups)
{
    m_groupsByNode.clear();
    for (const auto& [group, hostList] : groups.asKeyValueRange()) {
        for (const QString& node : hostsNamedBy(hostList))
            m_groupsByNode[node] << group;
    }
    configure();
}

void HeatMapPane::saveLayout(QSettings& settings) const
{
    for (const QComboBox* chooser : choosers())
        settings.setValue("heatMap/" + chooser->objectName(), chooser->currentIndex());
    settings.setValue("heatMap/zoom", m_ui->zoom->value());
}

void HeatMapPane::restoreLayout(const QSettings& settings)
{
    for (QComboBox* chooser : choosers())
        chooser->setCurrentIndex(
            std::clamp(settings.value("heatMap/" + chooser->objectName(), chooser->currentIndex()).toInt(), 0,
                       chooser->count() - 1));
    m_ui->zoom->setValue(settings.value("heatMap/zoom").toInt());
}

void HeatMapPane::changeEvent(QEvent* event)
{
    // The map gets the new palette after its parent.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &HeatMapPane::configure, Qt::QueuedConnection);
}

HeatMap::Grouping HeatMapPane::grouping() const
{
    // In the order of the form's choices.
    const QList<HeatMap::Grouping> groupings{
        {},
        [](const Node& node) { return node.queues.join(", "); },
        [](const Node& node) { return node.features.join(", "); },
        qOverload<const Node&>(stateText),
        [groups = m_groupsByNode](const Node& node) { return groups.value(node.name).join(", "); }};
    return groupings[m_ui->grouping->currentIndex()];
}

void HeatMapPane::configure()
{
    QList<HeatMap::Band> bands;
    QStringList legend;
    const auto swatch = [&](double share) {
        return QString("<font color='%1'>█</font>").arg(m_map->colorOf(bands.last(), share).name());
    };
    for (const QComboBox* chooser : {m_ui->first, m_ui->second, m_ui->third}) {
        if (chooser->currentIndex() == chooser->count() - 1) {
            bands << m_map->healthBand();
            legend << tr("Health checks: %1 passed %2 warning %3 fault").arg(swatch(0), swatch(0.5), swatch(1));
        } else if (std::cmp_less(chooser->currentIndex(), allMetrics.size())) {
            const Metric metric = allMetrics[chooser->currentIndex()];
            bands.append(
                {charts::seriesColor(bands.size()), [metric](const Node& node) { return shareOf(node, metric); }});
            legend << tr("%1: 0 %2 100%")
                          .arg(label(metric), swatch(0) + swatch(0.25) + swatch(0.5) + swatch(0.75) + swatch(1));
        }
    }
    legend << "<font color='#d6403a'><b>✕</b></font> " + tr("Faulty") << "<b>╱</b> " + tr("Takes no jobs");
    m_ui->legend->setText(legend.join(" &nbsp; &nbsp; "));
    m_map->configure(bands, grouping(), m_ui->zoom->value());
}

} // namespace deck::gui
