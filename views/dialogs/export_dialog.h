#pragma once

#include "document/session.h"
#include "export/formats.h"
#include "views/inspector/property_source.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace tendril {

class ExportPreview;
class PropertyForm;

/// Chooses an export's settings beside its preview, and runs it in the background. The window stays usable.
class ExportDialog : public QDialog, private PropertySource {
    Q_OBJECT

public:
    ExportDialog(Session& session, QWidget* parent);

private:
    std::vector<const PropertyInfo*> properties() const override;
    bool matters(const PropertyInfo& property) const override;
    std::vector<Value> values(const PropertyInfo& property) const override;
    void preview(const PropertyInfo& property, const Value& value) override;
    void commit(const PropertyInfo& /*property*/) override { beforeDrag_ = settings_; }
    void cancel() override;
    void refuse(const std::string& reason) override;

    void layOut();
    void connectRunner();
    const Format& format() const;
    void chooseFormat(const Format& chosen);
    void listTakes();
    void tickTake(int row);
    void browse();
    void refresh();
    void start();

    Session& session_;
    ExportSettings settings_;
    ExportSettings beforeDrag_;
    QComboBox* formats_;
    QListWidget* takes_;
    QLineEdit* output_;
    PropertyForm* form_;
    ExportPreview* preview_;
    QLabel* description_;
    QLabel* outcome_;
    QProgressBar* progress_;
    QPushButton* run_;
    QPushButton* stop_;
};

} // namespace tendril
