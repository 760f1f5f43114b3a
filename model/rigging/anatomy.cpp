#include "rigging/anatomy.h"

#include "base/id.h"
#include "base/numbers.h"
#include "image/memory.h"
#include "image/picture.h"
#include "rigging/fitting.h"
#include "rigging/layers/layered_anatomy.h"
#include "rigging/picture_analysis.h"

#include <QPainter>

#include <map>
#include <mutex>

namespace tendril {
namespace {

/// The last two anatomies: a repair compares the one before it with the one after. Any thread may use it.
class RecentAnatomies {
public:
    std::shared_ptr<const Anatomy> find(const Tracing& tracing) {
        const std::scoped_lock lock(mutex_);
        const auto known = std::ranges::find(entries_, tracing, &Entry::first);
        if (known == entries_.end())
            return nullptr;
        std::rotate(known, known + 1, entries_.end());
        return entries_.back().second;
    }

    /// Frees the older anatomy before a new one is made, because one can take hundreds of megabytes.
    void makeRoom() {
        const std::scoped_lock lock(mutex_);
        if (entries_.size() > 1)
            entries_.erase(entries_.begin());
    }

    std::shared_ptr<const Anatomy> add(const Tracing& tracing, Anatomy anatomy) {
        const std::scoped_lock lock(mutex_);
        return entries_.emplace_back(tracing, std::make_shared<const Anatomy>(std::move(anatomy))).second;
    }

private:
    using Entry = std::pair<Tracing, std::shared_ptr<const Anatomy>>;

    std::mutex mutex_;
    std::vector<Entry> entries_;
};

RecentAnatomies& recentAnatomies() {
    static RecentAnatomies recent;
    return recent;
}

/// The analysis of the last flat picture.
struct LastAnalysis {
    Tracing studied; ///< only the fields that the analysis depends on
    std::optional<analysis::PictureAnalysis> analysis;
};

Result<Anatomy> flatAnatomyOf(const Tracing& tracing, LastAnalysis& last) {
    Tracing studied{.picture = {tracing.picture.file}, .frame = tracing.frame, .hasRoles = tracing.hasRoles};
    std::ranges::copy_if(tracing.areas, std::back_inserter(studied.areas), &TracedArea::erases);
    if (!last.analysis || last.studied != studied) {
        last.analysis.reset();
        auto subject = analysis::subjectIn(studied);
        if (!subject)
            return failure(subject.error());
        last.analysis.emplace(std::move(*subject));
        last.studied = studied;
    }
    return anatomyIn(*last.analysis, tracing);
}

/// A skeleton or a lasso cuts the picture as it is seen, so with either the layers are flattened first.
Result<Anatomy> anatomyOfLayers(const Tracing& tracing, const ProgressMeter& meter) {
    return layering::layeredAnatomyOf(tracing, meter).and_then([&](Anatomy layered) -> Result<Anatomy> {
        if (tracing.skeleton.empty() && tracing.areas.empty())
            return layered;
        Tracing flat = tracing;
        flat.picture = embeddedImageOf(pictureOf(layered));
        flat.repairs.clear();
        return analysis::subjectIn(flat).map([&](analysis::Subject subject) {
            Anatomy anatomy = anatomyIn(analysis::PictureAnalysis(std::move(subject)), flat);
            anatomy.fates = layered.fates;
            for (LayerFate& fate : anatomy.fates)
                fate = {fate.use == LayerUse::Skip ? LayerUse::Skip : LayerUse::Merge};
            return anatomy;
        });
    });
}

} // namespace

int Anatomy::limbCount() const {
    const auto bends = [](const CutOut& cutOut) {
        return cutOut.kind != runtime::PartKind::Attachment && cutOut.nearLeg < 0;
    };
    return static_cast<int>(std::ranges::count_if(cutOuts, bends)) - (trunk >= 0 ? 1 : 0);
}

QRect Anatomy::bounds() const {
    QRect all;
    for (const CutOut& cutOut : cutOuts)
        if (!cutOut.pixels.isNull() && !cutOut.isShadow && cutOut.pixels.size() != QSize(1, 1))
            all |= QRect(cutOut.corner, cutOut.pixels.size());
    return all;
}

double Anatomy::size() const {
    return std::max({bounds().width(), bounds().height(), 8}) / pixelsPerUnit;
}

QImage pictureOf(const Anatomy& anatomy) {
    QImage picture = allocated(QImage(anatomy.owners.size(), QImage::Format_ARGB32_Premultiplied));
    picture.fill(0);
    std::multimap<std::pair<int, bool>, const CutOut*> fromBack;
    for (const CutOut& cutOut : anatomy.cutOuts)
        fromBack.emplace(std::pair(cutOut.order, &cutOut == anatomy.cutOuts.data()), &cutOut);
    QPainter painter(&picture);
    for (const auto& [order, cutOut] : fromBack)
        painter.drawImage(cutOut->corner, cutOut->pixels);
    painter.end();
    return picture;
}

int Anatomy::cutOutAt(const Vec2& place, double reach) const {
    const QRect near =
        QRectF(place.x() - reach, place.y() - reach, 2 * reach + 1, 2 * reach + 1).toAlignedRect() & owners.rect();
    int found = -1;
    double nearest = reach + std::sqrt(0.5);
    for (int row = near.top(); row <= near.bottom(); ++row) {
        for (int column = near.left(); column <= near.right(); ++column) {
            const int owner = owners.constScanLine(row)[column];
            if (const double distance = (Vec2(column + 0.5, row + 0.5) - place).norm();
                owner > 0 && distance <= nearest) {
                nearest = distance;
                found = owner - 1;
            }
        }
    }
    return found;
}

std::shared_ptr<const Anatomy> cachedAnatomyOf(Tracing tracing) {
    tracing.guesses.clear(); // the anatomy does not depend on the guesses
    return recentAnatomies().find(tracing);
}

Result<std::shared_ptr<const Anatomy>> anatomyOf(Tracing tracing, const ProgressMeter& meter) {
    if (!tracing.picture)
        return failure(say("it was not made from a picture"));
    tracing.guesses.clear();
    if (auto known = recentAnatomies().find(tracing))
        return known;
    // One picture is cut at a time, and the thread that had its turn before may have cut this one.
    static std::mutex cutting;
    static LastAnalysis last;
    const std::scoped_lock lock(cutting);
    if (auto known = recentAnatomies().find(tracing))
        return known;
    recentAnatomies().makeRoom();
    return withinMemory([&] {
        return (tracing.layers.empty() ? flatAnatomyOf(tracing, last) : anatomyOfLayers(tracing, meter))
            .map([&](Anatomy found) {
                found.pixelsPerUnit = tracing.pixelsPerUnit;
                return recentAnatomies().add(tracing, std::move(found));
            });
    });
}

std::vector<std::string> reportOf(const Anatomy& anatomy, const Tracing& tracing) {
    const std::array backdrops{say("Backdrop: clear"),
                               say("Backdrop: a plain colour, which is left out"),
                               say("Backdrop: paper, which is left out around the drawing"),
                               say("Backdrop: none"),
                               say("Backdrop: a layer, which is left out"),
                               say("Backdrop: a scene, which is left out round the lasso")};
    const std::string plan = say(bodyPlanLabels[static_cast<int>(anatomy.plan)]);
    const std::string front = numberText(anatomy.front);
    std::vector<std::string> lines{backdrops[static_cast<int>(anatomy.backdrop)]};
    if (anatomy.pixelArt)
        lines.push_back(say("Pixel art: its pixels stay sharp"));
    lines.push_back(tracing.plan == anatomy.plan ? say("Kind: %1", plan) : say("Kind: %1 (guessed)", plan));
    const std::string view =
        say(std::array{sayLater("Side"), sayLater("Top"), sayLater("Front")}[static_cast<int>(anatomy.view)]);
    lines.push_back(tracing.view ? say("View: %1", view) : say("View: %1 (guessed)", view));
    lines.push_back(tracing.front ? say("Front: %1 degrees from the right", front)
                                  : say("Front: %1 degrees from the right (guessed)", front));
    lines.push_back(say("Limbs: %1", anatomy.limbCount()));
    for (const CutOut& part : anatomy.cutOuts)
        if (part.spine.size() > 1 && part.nearLeg < 0)
            lines.push_back(say("%1: from pixel %2, %3 to %4, %5", part.name, std::lround(part.spine.front().x()),
                                std::lround(part.spine.front().y()), std::lround(part.spine.back().x()),
                                std::lround(part.spine.back().y())));
    for (int index = countOf(tracing.layers) - 1; index >= 0; --index) {
        const auto [use, key] = anatomy.fates[index];
        const std::string path = pathOf(tracing.layers[index]);
        const auto host = std::ranges::find(anatomy.cutOuts, key, &CutOut::layer);
        lines.push_back(use == LayerUse::Merge && key != 0 && host != anatomy.cutOuts.end()
                            ? say("Layer %1: Merged into %2", path, host->name)
                            : say("Layer %1: %2", path, say(layerUseLabels[static_cast<int>(use)])));
    }
    return lines;
}

std::string pathOf(const TracedLayer& layer) {
    return layer.groups.empty() ? layer.name : joined(layer.groups, "/") + '/' + layer.name;
}

Vec2 placeOf(const Repair& repair) {
    const bool isStroke = repair.kind == Repair::Kind::Cut || repair.kind == Repair::Kind::Trace;
    const std::size_t last = isStroke ? repair.points.size() - 1 : 0;
    return (repair.points[last / 2] + repair.points[(last + 1) / 2]) / 2;
}

} // namespace tendril
