#include "export/vector/sketch.h"

#include "export/clip_metadata.h"
#include "export/lost_keys.h"
#include "export/pictures/png.h"
#include "export/vector/patches.h"
#include "export/vector/ribbon_pieces.h"
#include "export/vector/strokes.h"
#include "image/memory.h"
#include "image/picture.h"

#include <QTransform>

#include <map>
#include <numbers>

namespace tendril {
namespace {

constexpr double seamOverlap = 1.2; // pixels
constexpr double colorError = 0.004;
/// The most frames that are sampled to see how far a ribbon bends. A short clip has all of its frames sampled.
constexpr int mostBendSamples = 60;

bool vectorsLose(const Keyed& keyed) {
    const std::string& key = keyed.property.key;
    const bool changesPicture =
        keyed.appearance && keyed.appearance->image && (key == "tint" || key == "pivotX" || key == "pivotY");
    return changesPicture || key == "flash" || key == "image" || key == "order" || key == "copiesBehind" ||
           key == "eyes";
}

/// The picture, turned to point right.
QImage pointingRight(const Paint& paint) {
    static const std::map<ImageDirection, int> turns{
        {ImageDirection::Right, 0}, {ImageDirection::Up, 90}, {ImageDirection::Left, 180}, {ImageDirection::Down, 270}};
    return allocated(decodePicture(*paint.image).transformed(QTransform().rotate(turns.at(paint.pointing))));
}

/// `picture` points right. Its gradient is taken from `from` on the left to `to` on the right.
QImage tinted(QImage picture, const Paint& paint, double from, double to) {
    picture = allocated(picture.convertToFormat(QImage::Format_ARGB32));
    const Color solidTint{paint.tint.red, paint.tint.green, paint.tint.blue}; // its opacity is animated
    for (int x = 0; x < picture.width(); ++x) {
        const Color tint = paint.colorsImage
                               ? multiplied(solidTint, paint.gradient.at(mix(from, to, (x + 0.5) / picture.width())))
                               : solidTint;
        for (int y = 0; y < picture.height(); ++y) {
            QRgb& pixel = reinterpret_cast<QRgb*>(picture.scanLine(y))[x];
            pixel = qRgba(qRed(pixel) * tint.red / 255, qGreen(pixel) * tint.green / 255,
                          qBlue(pixel) * tint.blue / 255, qAlpha(pixel) * tint.alpha / 255);
        }
    }
    return picture;
}

/// A figure's picture, shrunk to suit the size that it is shown at, since players have no mipmaps.
QImage figurePicture(const FigureForm& figure, const Paint& paint, double pixelsPerUnit) {
    QImage picture = pointingRight(paint);
    const QSize shown = QSizeF(figure.length * pixelsPerUnit * 2, figure.width * pixelsPerUnit * 2).toSize();
    // Players smooth every picture, so hard pixels are enlarged here.
    const bool nearest = paint.nearest;
    const QSize size = shown.boundedTo(nearest ? picture.size().expandedTo({1024, 1024}) : picture.size());
    return tinted(picture.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                 nearest ? Qt::FastTransformation : Qt::SmoothTransformation),
                  paint, 1, 0);
}

/// A skin's picture, scaled by a power of two towards the size that it is shown at; see figurePicture().
QImage skinPicture(const Look& look, double pixelsPerUnit) {
    const QImage picture = decodePicture(*look.paint.image);
    const double shown = (look.isRibbon() ? look.ribbon().restLength : look.figure().length) * pixelsPerUnit * 2 /
                         look.skin->skin->length;
    const double most = look.paint.nearest ? std::max(1024.0 / std::max(picture.width(), picture.height()), 1.0) : 1;
    const double zoom = std::exp2(std::floor(std::log2(std::clamp(shown, 1.0 / 16, most))));
    return allocated(picture.scaled((picture.size() * zoom).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                    zoom > 1 ? Qt::FastTransformation : Qt::SmoothTransformation));
}

/// `frame` with the pictures of `first`. Keys of pictures are left out, since patches fit only the first skin.
Frame withPicturesOf(const Frame& first, Frame frame) {
    const auto keep = [](Appearance& paint, const Appearance& old) {
        paint.image = old.image;
        paint.painting = old.painting;
    };
    for (int index = 0; index < countOf(frame.creatures); ++index) {
        std::shared_ptr<const Body>& shown = frame.creatures[index].body;
        const Body& pictured = *first.creatures[index].body;
        if (shown.get() == &pictured)
            continue;
        Body body = *shown;
        keep(body.head, pictured.head);
        for (Limb& limb : body.limbs)
            if (auto* appearance = limb.part.find<Appearance>())
                keep(*appearance, pictured.limbs[limb.index].part.as<Appearance>());
        shown = std::make_shared<const Body>(std::move(body));
    }
    return frame;
}

/// `frame` with the draw orders of `first`. Keys of order are left out, so must not change which outlines are shared.
Frame withOrdersOf(const Frame& first, Frame frame) {
    for (int index = 0; index < countOf(frame.creatures); ++index) {
        std::shared_ptr<const Body>& shown = frame.creatures[index].body;
        const Body& ordered = *first.creatures[index].body;
        if (shown.get() == &ordered || std::ranges::none_of(ordered.limbs, &Part::sharesOutline, &Limb::part))
            continue;
        Body body = *shown;
        body.head.order = ordered.head.order;
        for (Limb& limb : body.limbs)
            if (auto* appearance = limb.part.find<Appearance>())
                appearance->order = ordered.limbs[limb.index].part.order();
        shown = std::make_shared<const Body>(std::move(body));
    }
    return frame;
}

/// A ribbon that has a picture, through a clip.
struct BentPicture {
    Look look; ///< at its greatest keyed size and opacity, so that players only have to reduce those
    std::vector<Drawable> poses;
};

std::map<Look::Identity, BentPicture> bentPicturesIn(const Clip& clip) {
    const auto areaOf = [](const Look& look) { return look.width() * look.ribbon().restLength; };
    const int stride = (clip.frameCount() - 1) / mostBendSamples + 1;
    const bool isKeyed = !clip.player().take().keys.empty();
    std::map<Look::Identity, BentPicture> found;
    for (int index = 0; index < clip.frameCount() && (index == 0 || !found.empty()); index += isKeyed ? 1 : stride) {
        for (Drawable& pose : drawablesOf(clip.frame(index))) {
            if (!pose.look.isRibbon() || !pose.look.paint.image || pose.look.skin)
                continue;
            auto& [look, poses] = found.try_emplace(pose.look.id, BentPicture{pose.look}).first->second;
            look.paint.tint.alpha = std::max(look.paint.tint.alpha, pose.look.paint.tint.alpha);
            if (areaOf(pose.look) > areaOf(look))
                look.form = pose.look.form;
            if (index % stride == 0)
                poses.push_back(std::move(pose));
        }
    }
    return found;
}

class Sketcher {
public:
    Sketcher(ExportJob& job, const Clip& clip, const Camera& camera)
        : job_(job), clip_(clip), camera_(camera), error_(job.settings.keyError * camera.pixelsPerUnit / 3) {}

    Result<std::vector<Drawing>> sketch() {
        plan();
        const Frame first = clip_.frame(0);
        int discontinuities = first.discontinuities();
        const Result<> result = job_.forEachPose(clip_, [&](int index, const Frame& frame) -> Result<> {
            warnOfLostShapes(job_, frame);
            time_ = index;
            jumps_ = std::exchange(discontinuities, frame.discontinuities()) != frame.discontinuities() &&
                     index < clip_.frameCount();
            for (const Drawable& drawable : drawablesOf(withOrdersOf(first, frame)))
                if (const auto planned = planned_.find(drawable.look.id); planned != planned_.end())
                    addDrawable(asPlanned(drawable, planned->second), planned->second);
            addSkins(withPicturesOf(first, frame));
            const std::vector<Spot> sockets = socketsOf(frame);
            for (int socket = 0; socket < countOf(sockets); ++socket)
                place(drawings_[firstSocket_ + socket], sockets[socket].position, sockets[socket].angle, Vec2::Ones(),
                      1);
            return {};
        });
        for (Drawing& drawing : drawings_) {
            for (Channel* channel : {&drawing.position, &drawing.angle, &drawing.scale, &drawing.opacity})
                channel->finish();
            for (Mark& mark : drawing.marks)
                for (Channel* channel : {&mark.path, &mark.gradient, &mark.stops, &mark.lineWidth})
                    channel->finish();
        }
        return result.map([this] { return std::move(drawings_); });
    }

private:
    struct Planned {
        StrokePlan strokes;
        int drawing = 0;                    ///< its index; a figure's picture or a ribbon's pieces come after it
        std::vector<RigidPatch> patches;    ///< of a skin: each is a drawing
        Look look;                          ///< in the first frame
        std::optional<RibbonPieces> pieces; ///< of a ribbon that has a picture
        int piecesAlpha = 255;              ///< of the tint that they are drawn with
    };

    /// Gives the drawable its first look back if a key has swapped its picture, which its drawings could not show.
    static Drawable asPlanned(Drawable drawable, const Planned& planned) {
        if (Image{drawable.look.paint.image} != Image{planned.look.paint.image})
            drawable.look = planned.look;
        return drawable;
    }

    /// `reach` is how far, in units, the drawing extends from its pivot.
    Drawing& addDrawing(const std::string& name, double reach) {
        const double share = error_ / std::max(reach * camera_.pixelsPerUnit, 1.0);
        return drawings_.emplace_back(Drawing{name, Channel(error_), Channel(share * 180 / std::numbers::pi),
                                              Channel(share), Channel(colorError)});
    }

    void addBackground() {
        const auto corner = [this](int x, int y) -> Vec2f {
            return (camera_.toWorld(QPointF(x, y)) - camera_.centre).cast<float>();
        };
        const QRect area = QRect({}, camera_.size).adjusted(-1, -1, 2, 2);
        Stroke fill{{}, {}, {job_.settings.background}, {0}};
        for (const QPoint& point : {area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()})
            fill.path.insert(fill.path.end(), {corner(point.x(), point.y()), Vec2f::Zero(), Vec2f::Zero()});
        place(addDrawing("Background", 0), camera_.centre, 0, Vec2::Ones(), 1);
        draw(drawings_.back(), {fill});
    }

    std::string pathOf(const Look& look) const {
        const Rig& rig = clip_.player().rig();
        const Part* part = partOf(rig, look.id.owner);
        return part ? creatureOf(rig, part->id)->name + '/' + part->name : look.name;
    }

    void planSkin(const Look& look) {
        Planned& planned = planned_.at(look.id);
        planned.drawing = countOf(drawings_);
        planned.patches = patchesOf(look, skinPicture(look, camera_.pixelsPerUnit));
        const double count = countOf(planned.patches);
        for (int index = 0; index < count; ++index) {
            const RigidPatch& patch = planned.patches[index];
            Drawing& drawing = addDrawing(
                look.name, look.width() + (look.isRibbon() ? look.ribbon().restLength / count : look.figure().length));
            drawing.picture = look.isRibbon() ? tinted(patch.picture, look.paint, index / count, (index + 1) / count)
                                              : tinted(patch.picture, look.paint, 1, 0);
            drawing.picturePivot = patch.pivot;
        }
        if (look.isRibbon())
            warnOfPieces(look);
    }

    void warnOfPieces(const Look& look) {
        job_.warn(say("%1 cannot bend a picture, so %2 is drawn as a row of stiff pieces", job_.settings.format,
                      pathOf(look)));
    }

    void planPieces(Planned& planned, const BentPicture& bent) {
        const auto& [look, poses] = bent;
        planned.piecesAlpha = std::max<int>(look.paint.tint.alpha, 1);
        const auto& pieces = planned.pieces.emplace(look, poses, camera_.pixelsPerUnit).pieces();
        for (const auto& [picture, pivot] : pieces) {
            Drawing& drawing =
                addDrawing(look.name, std::hypot(picture.width(), picture.height()) / camera_.pixelsPerUnit / 2);
            drawing.picture = picture;
            drawing.picturePivot = pivot;
        }
        if (pieces.size() > 1)
            warnOfPieces(look);
    }

    void addPieces(const Drawable& drawable, const Planned& planned) {
        const double opacity = drawable.opacity * drawable.look.paint.tint.alpha / planned.piecesAlpha;
        for (int drawing = planned.drawing;
             const auto& [position, angle, scale] : planned.pieces->placementsOn(drawable))
            place(drawings_[++drawing], position, angle, scale * camera_.pixelsPerUnit, std::min(opacity, 1.0));
    }

    void addSkins(const Frame& frame) {
        if (std::ranges::all_of(planned_, [](const auto& entry) { return entry.second.patches.empty(); }))
            return;
        for (const Shape& shape : shapesOf(frame)) {
            const auto planned = planned_.find({shape.owner, shape.limb});
            if (shape.isEye || planned == planned_.end() || shape.submesh->form != runtime::Submesh::Form::Skin)
                continue;
            const std::vector<Look>& looks = shape.posed->mesh().looks();
            const Color& tint = std::ranges::find(looks, planned->first, &Look::id)->paint.tint;
            for (int drawing = planned->second.drawing; const RigidPatch& patch : planned->second.patches) {
                const auto [position, angle, scale] = patch.placementOn(shape);
                place(drawings_[drawing++], position, angle, scale * camera_.pixelsPerUnit,
                      tint.alpha / 255.0 * shape.opacity);
            }
        }
    }

    void planDrawable(const Drawable& drawable, const std::map<Look::Identity, BentPicture>& bent) {
        Planned& planned = planned_.try_emplace(drawable.look.id, Planned{.look = drawable.look}).first->second;
        const Look& look = planned.look;
        if (look.skin)
            return planSkin(look);
        const auto* figure = std::get_if<FigureForm>(&look.form);
        const double reach =
            figure ? (figure->length + figure->width) * (1 + figure->pivot.norm()) : 0; // ribbons never turn
        planned.drawing = countOf(drawings_);
        addDrawing(look.id.isOutline ? look.name + "_outline" : look.name, reach);
        if (look.id.isOutline)
            return;
        if (look.paint.image && !figure) {
            planPieces(planned, bent.at(look.id));
        } else if (look.paint.image) {
            Drawing& drawing = addDrawing(look.name, reach);
            drawing.picture = figurePicture(*figure, look.paint, camera_.pixelsPerUnit);
            drawing.picturePivot = {(0.5 + figure->pivot.x()) * drawing.picture.width(),
                                    (0.5 - figure->pivot.y()) * drawing.picture.height()};
        }
    }

    void plan() {
        if (job_.settings.background.alpha > 0)
            addBackground();
        const Frame first = clip_.frame(0);
        const auto bent = bentPicturesIn(clip_);
        for (const Drawable& drawable : drawablesOf(first))
            if (drawable.look.drawn)
                planDrawable(drawable, bent);
        firstSocket_ = countOf(drawings_);
        for (const Spot& socket : socketsOf(first))
            addDrawing(socket.creature + '_' + socket.name, 1);
        for (int index = 0; index < (clip_.player().take().keys.empty() ? 1 : clip_.frameCount()); ++index)
            for (const Drawable& drawable : drawablesOf(withOrdersOf(first, clip_.frame(index))))
                if (const auto planned = planned_.find(drawable.look.id); planned != planned_.end())
                    planFor(planned->second.strokes, asPlanned(drawable, planned->second));
    }

    void sample(Channel& channel, std::vector<double> numbers) const {
        if (numbers.empty())
            return;
        if (jumps_)
            channel.hold(time_ - jumpFrames);
        channel.add(time_, std::move(numbers));
    }

    void place(Drawing& drawing, const Vec2& world, double degrees, const Vec2& scale, double opacity) const {
        const QPointF pixel = camera_.toPixel(world);
        const double last = drawing.angle.last().empty() ? 0 : drawing.angle.last().front();
        sample(drawing.position, {pixel.x(), pixel.y()});
        sample(drawing.angle, {last + shortestTurn(last, -degrees)});
        sample(drawing.scale, {scale.x(), scale.y()});
        sample(drawing.opacity, {opacity});
    }

    std::vector<double> inPixels(const std::vector<Vec2f>& points) const {
        std::vector<double> numbers;
        for (const Vec2f& point : points) {
            const QPointF pixel = Camera::flipped(point.cast<double>()) * camera_.pixelsPerUnit;
            numbers.insert(numbers.end(), {pixel.x(), pixel.y()});
        }
        return numbers;
    }

    void draw(Drawing& drawing, const std::vector<Stroke>& strokes) const {
        drawing.marks.resize(strokes.size(),
                             {Channel(error_), Channel(10 * error_), Channel(colorError), Channel(error_)});
        for (int index = 0; index < countOf(strokes); ++index) {
            const Stroke& stroke = strokes[index];
            Mark& mark = drawing.marks[index];
            std::vector<double> stops;
            for (int stop = 0; stop < countOf(stroke.stops); ++stop) {
                const Color& color = stroke.stops[stop];
                stops.insert(stops.end(), {stroke.stopPlaces[stop], color.red / 255.0, color.green / 255.0,
                                           color.blue / 255.0, color.alpha / 255.0});
            }
            sample(mark.path, inPixels(stroke.path));
            sample(mark.gradient, inPixels(stroke.gradient));
            sample(mark.stops, std::move(stops));
            if (stroke.isLine)
                sample(mark.lineWidth, {stroke.lineWidth * camera_.pixelsPerUnit});
        }
    }

    void addDrawable(Drawable drawable, const Planned& planned) {
        if (drawable.look.skin)
            return;
        const auto overlap = static_cast<float>(seamOverlap / camera_.pixelsPerUnit);
        Drawing& drawing = drawings_[planned.drawing];
        if (drawable.look.isRibbon()) {
            drawable.look.paint.outlineWidth *= drawable.anchor.size;
            place(drawing, drawable.origin, 0, Vec2::Ones(), drawable.opacity);
            if (planned.pieces) {
                addPieces(drawable, planned);
                drawable.look.id.isOutline = true; // the outline is all that is left to draw
            }
            draw(drawing, ribbonStrokes(drawable, planned.strokes, overlap));
            return;
        }
        const FigureForm& figure = drawable.look.figure();
        const Vec2 pivot = drawable.origin + drawable.anchor.position.cast<double>();
        const double degrees = degreesOf(drawable.anchor.forward.cast<double>());
        const Vec2 scale(drawable.anchor.scale.x(), drawable.anchor.scale.y() * drawable.anchor.side);
        place(drawing, pivot, degrees, scale, drawable.opacity);
        draw(drawing, figureStrokes(drawable.look, planned.strokes, overlap));
        if (drawable.look.paint.image && !drawable.look.id.isOutline) {
            Drawing& picture = drawings_[planned.drawing + 1];
            const Vec2 perPixel(figure.length / picture.picture.width(), figure.width / picture.picture.height());
            place(picture, pivot, degrees, scale.cwiseProduct(perPixel) * camera_.pixelsPerUnit,
                  drawable.look.paint.tint.alpha / 255.0 * drawable.opacity);
        }
    }

    ExportJob& job_;
    const Clip& clip_;
    Camera camera_;
    double error_; ///< pixels, for each of the channels that move a point
    std::vector<Drawing> drawings_;
    std::map<Look::Identity, Planned> planned_;
    int firstSocket_ = 0;
    double time_ = 0;
    bool jumps_ = false;
};

} // namespace

Result<std::vector<Drawing>> sketchOf(ExportJob& job, const Clip& clip, const Camera& camera) {
    warnOfLostKeys(job, vectorsLose);
    return Sketcher(job, clip, camera).sketch();
}

std::string dataUrlOf(const QImage& picture) {
    return "data:image/png;base64," + texturePng(picture).toBase64().toStdString();
}

} // namespace tendril
