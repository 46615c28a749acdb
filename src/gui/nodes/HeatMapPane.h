#pragma once

#include "gui/nodes/HeatMap.h"

#include <QSettings>

class QComboBox;

namespace Ui {
class HeatMapPane;
}

namespace deck::gui {

/// The heat map with its controls and its legend.
class HeatMapPane : public QWidget {
    Q_OBJECT

public:
    HeatMapPane(ListView& list, const HeatMap::NodeAt& nodeAt);
    ~HeatMapPane() override;

    void addMenuActions(const QList<QAction*>& actions) { m_map->addActions(actions); }
    /// Their host lists, by name.
    void setOwnGroups(const QMap<QString, QString>& groups);
    void setHealth(const QHash<QString, health::Outcome>& outcomes) { m_map->setHealth(outcomes); }
    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

protected:
    void changeEvent(QEvent* event) override;

private:
    QList<QComboBox*> choosers() const;
    HeatMap::Grouping grouping() const;
    void configure();

    std::unique_ptr<Ui::HeatMapPane> m_ui;
    HeatMap* m_map;
    QHash<QString, QStringList> m_groupsByNode;
};

} // namespace deck::gui
