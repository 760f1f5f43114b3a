#pragma once

#include "views/inspector/property_source.h"

#include <QScrollArea>

class QLabel;
class QToolButton;

namespace tendril {

class Field;

/// A row for each of a source's properties, in groups that fold. It is built from the property tables alone.
/// Where a table marks some properties as basic, the others wait behind a button, unless they have keys.
class PropertyForm : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertyForm(PropertySource& source);

    /// Shows the source's values, and builds new rows only where its properties have changed.
    void refresh();

private:
    struct FormRow {
        const PropertyInfo* property;
        QWidget* widget;
        QLabel* label;
        Field* field;
        QToolButton* reset;
        QToolButton* key;
        KeyState keyState = KeyState::CannotKey;
    };

    void rebuild();
    bool isExtra(const FormRow& row) const;
    void addMoreButton(QLayout* layout);
    QWidget* addGroup(const PropertyInfo& first, QLayout* layout);
    void addRow(const PropertyInfo& property, QLayout* layout);
    void refreshRow(FormRow& row);

    PropertySource& source_;
    bool showsAll_;
    bool hasBasics_ = false;
    QToolButton* more_ = nullptr;
    std::vector<const PropertyInfo*> properties_;
    std::vector<FormRow> rows_;
    std::map<std::string, QWidget*> headers_;
    std::map<std::string, bool> openGroups_; ///< the user's choices, kept from one selection to the next
};

} // namespace tendril
