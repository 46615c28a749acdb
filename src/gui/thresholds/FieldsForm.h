#pragma once

#include "model/Tuning.h"

#include <QScrollArea>

class QGridLayout;
class QLineEdit;

namespace deck::gui {

/// An editor for each threshold or limit of a target.
class FieldsForm : public QScrollArea {
    Q_OBJECT

public:
    explicit FieldsForm(QWidget* parent = nullptr);

    void setFields(const QList<TunableField>& fields);
    /// Adds the field if it is not there yet.
    void setValue(const Edit& edit);
    /// The fields that differ from the cluster. One that was emptied has the value "none".
    QList<Edit> edits() const;

Q_SIGNALS:
    void edited(const QString& field);

private:
    QLineEdit* addRow(const TunableField& field);

    QGridLayout* m_grid;
    QList<std::pair<TunableField, QLineEdit*>> m_rows;
};

} // namespace deck::gui
