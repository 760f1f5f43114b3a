#pragma once

#include "document/session.h"
#include "views/inspector/property_source.h"
#include "views/inspector/swatches.h"

#include <QCoreApplication>

namespace tendril {

/// The properties that all of the selected objects have; the project's, where nothing is selected.
class SelectionSource : public PropertySource {
    Q_DECLARE_TR_FUNCTIONS(SelectionSource)

public:
    explicit SelectionSource(Session& session) : session_(session) {}

    std::vector<Id> objects() const;
    /// Whether it is a head or an attachment that shows a picture.
    bool isPicture(Id id) const;

    std::vector<const PropertyInfo*> properties() const override;
    bool matters(const PropertyInfo& property) const override;
    QString label(const PropertyInfo& property) const override;
    QString gloss(const PropertyInfo& property, double number) const override;
    std::vector<Color> swatches() const override { return colorsIn(session_.project().rig); }
    std::vector<Value> values(const PropertyInfo& property) const override;
    void preview(const PropertyInfo& property, const Value& value) override;
    void commit(const PropertyInfo& property) override;
    void cancel() override;
    void refuse(const std::string& reason) override;
    double frameRate() const override { return session_.project().rig.frameRate; }
    KeyState keyState(const PropertyInfo& property) const override;
    void toggleKey(const PropertyInfo& property) override { session_.keying.toggleKey(objects(), property.key); }
    std::vector<std::pair<Id, QString>> referenceChoices(const PropertyInfo& property) const override;
    void placeImage(const QString& path) override { session_.placeImageFile(objects(), path); }

private:
    /// Adds what keeps a picture in proportion, where that is its length or its width.
    void keepProportions(std::vector<Assignment>& assignments, Id id, const PropertyInfo& property, const Value& value);
    /// Says so where the take on stage will not show what a change to the rig has done.
    void warnIfUnseen(const PropertyInfo& property);

    Session& session_;
    std::map<Id, double> proportions_; ///< width over length, when the gesture began
};

} // namespace tendril
