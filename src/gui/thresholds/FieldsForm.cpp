#include "gui/thresholds/FieldsForm.h"

#include "procedures/Thresholds.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>

namespace deck::gui {

FieldsForm::FieldsForm(QWidget* parent) : QScrollArea(parent), m_grid(new QGridLayout(new QWidget))
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(m_grid->parentWidget());
    m_grid->setAlignment(Qt::AlignTop);
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(2, 1);
}

void FieldsForm::setFields(const QList<TunableField>& fields)
{
    m_rows.clear();
    qDeleteAll(widget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    for (const TunableField& field : fields) {
        if (!field.isFixed)
            addRow(field);
    }
}

QLineEdit* FieldsForm::addRow(const TunableField& field)
{
    auto* input = new QLineEdit;
    QWidget* editor = input;
    if (!field.choices.isEmpty()) {
        auto* box = new QComboBox;
        box->addItems(field.choices);
        box->setLineEdit(input);
        editor = box;
    }
    editor->setFixedWidth(fontMetrics().horizontalAdvance('0') * 17);
    input->setObjectName(field.name);
    input->setAccessibleName(field.name);
    input->setPlaceholderText(tr("not set"));
    input->setText(field.value);
    connect(input, &QLineEdit::textChanged, this, [this, name = field.name] { Q_EMIT edited(name); });

    const auto unwrappedLabel = [](const QString& text) {
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        return label;
    };
    const auto row = static_cast<int>(m_rows.size());
    m_grid->addWidget(unwrappedLabel(field.name + ':'), row, 0);
    m_grid->addWidget(editor, row, 1);
    m_grid->addWidget(unwrappedLabel(field.meaning()), row, 2);
    m_rows.append({field, input});
    constexpr qsizetype mostInView = 9;
    setFixedHeight(static_cast<int>(std::min(m_rows.size(), mostInView)) *
                   (editor->sizeHint().height() + m_grid->verticalSpacing()));
    return input;
}

void FieldsForm::setValue(const Edit& edit)
{
    const auto row = std::ranges::find(m_rows, edit.name, [](const auto& entry) { return entry.first.name; });
    QLineEdit* input = row == m_rows.end() ? addRow({edit.name}) : row->second;
    if (!edit.value.isEmpty())
        input->setText(edit.value);
    input->setFocus();
    // The new row has its place only after the next layout.
    QTimer::singleShot(0, input, [this, input] { ensureWidgetVisible(input); });
}

QList<Edit> FieldsForm::edits() const
{
    QList<Edit> changed;
    for (const auto& [field, input] : m_rows) {
        // Removals first, in case another field takes the place of the one that goes.
        if (const QString text = input->text().trimmed(); text != field.value)
            changed.insert(text.isEmpty() ? 0 : changed.size(),
                           withDecimalPoint({field.name, text.isEmpty() ? "none" : text}));
    }
    return changed;
}

} // namespace deck::gui
