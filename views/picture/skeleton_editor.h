#pragma once

#include "document/session.h"
#include "rigging/anatomy.h"

#include <QFutureWatcher>

namespace tendril {

/// The picture of the current creature, the limb that is selected in it, and the changes that can be made to them.
/// Each change is one undo step.
class SkeletonEditor : public QObject {
    Q_OBJECT

public:
    explicit SkeletonEditor(Session& session);

    /// The editor follows the document only while active, since finding an anatomy is slow.
    void setActive(bool active);
    /// Whether the picture is being cut on another thread. changed() is emitted when that ends.
    bool isCutting() const { return !anatomy_ && cutting_.isRunning(); }
    /// Null where the creature was not made from a picture, or while it is being cut.
    const std::shared_ptr<const Anatomy>& anatomy() const { return anatomy_; }
    const Tracing& tracing() const { return tracing_; }
    const std::vector<TracedLimb>& skeleton() const { return skeleton_; }
    bool isLayered() const { return anatomy_ && anatomy_->skeleton.empty(); }
    /// Null if no limb is selected.
    const TracedLimb* selected() const;
    void select(int key);

    /// The stroke runs from root to tip, in shares of the picture.
    void drawLimb(const std::vector<Vec2>& stroke);
    void changeSelected(const QString& label, const std::function<void(TracedLimb&)>& change);
    void removeSelected();
    /// An area whose use is Give gives its pixels to the selected limb.
    void addArea(TracedArea area);
    void choose(const QString& label, const std::function<void(Tracing&)>& change);
    /// If a take is playing, this also switches to the creature's `move` take, which shows a kind best.
    void chooseKind(BodyPlan plan);
    void guessAgain();
    void replacePicture(QWidget* parent);

Q_SIGNALS:
    void changed();

private:
    void follow();
    void show(std::shared_ptr<const Anatomy> anatomy);

    Session& session_;
    bool isActive_ = false;
    Id creature_ = Id::None;
    Tracing tracing_;
    std::shared_ptr<const Anatomy> anatomy_;
    QFutureWatcher<std::shared_ptr<const Anatomy>> cutting_;
    std::vector<TracedLimb> skeleton_;
    int selected_ = 0;
};

QString roleLabel(Role role);

} // namespace tendril
