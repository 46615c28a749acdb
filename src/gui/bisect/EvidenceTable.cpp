#include "gui/bisect/EvidenceTable.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Icons.h"

namespace deck::gui {

EvidenceTable::EvidenceTable(QWidget* parent) : QTreeWidget(parent)
{
    setHeaderLabels({tr("Probe"), tr("Purpose"), tr("Without"), tr("Result"), tr("Detail")});
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    setIconSize({14, 14});
    int column = 0;
    for (const int characters : {7, 12, 26, 14})
        setColumnWidth(column++, fontMetrics().horizontalAdvance('0') * characters);
}

void EvidenceTable::setEvidence(const QList<bisect::Evidence>& evidence)
{
    static const QMap<bisect::Reading, const char*> icons{{bisect::Reading::Healthy, "done"},
                                                          {bisect::Reading::Symptom, "error"},
                                                          {bisect::Reading::CannotTell, "inactive"}};
    for (int row = topLevelItemCount(); row < evidence.size(); ++row) {
        const bisect::Evidence& probe = evidence[row];
        const QString excluded = foldHostList(probe.excluded);
        auto* item = new QTreeWidgetItem(this, {QString::number(row + 1), label(probe.purpose),
                                                excluded.isEmpty() ? "–" : excluded, label(probe.reading),
                                                oneLine(probe.detail)});
        item->setToolTip(2, plainToolTip(excluded));
        item->setIcon(3, icon(icons[probe.reading]));
        item->setToolTip(4, plainToolTip(probe.detail));
        scrollToItem(item);
    }
    resizeColumnToContents(1);
}

} // namespace deck::gui
