#include "export/pictures/atlas.h"

#include "export/pictures/picture_stream.h"
#include "export/pictures/png.h"

#include <bit>

namespace tendril {
namespace {

PageRules pageRulesOf(const ExportSettings& settings, int sideMultiple) {
    const bool isGrid = settings.layout == SheetLayout::Grid;
    return {isGrid ? settings.padding : PageRules().padding, isGrid, sideMultiple, settings.powerOfTwo};
}

class AtlasPacker {
public:
    AtlasPacker(ExportJob& job, const Framing& framing, QString stem, int sideMultiple)
        : job_(job), atlas_{framing, {}, pageRulesOf(job.settings, sideMultiple)}, stem_(std::move(stem)),
          framesLeft_(frameCountOf(framing.clips)) {}

    Result<Atlas> pack() {
        PictureStream stream(job_, atlas_.framing.camera);
        Result<> result;
        for (int clip = 0; result && clip < countOf(atlas_.framing.clips); ++clip) {
            result = stream.draw(atlas_.framing.clips[clip], [this, clip](int index, const QImage& picture) {
                const Sprite sprite{clip, index, atlas_.rules.isGrid ? picture.rect() : SheetPage::inkOf(picture)};
                return [this, sprite, ink = picture.copy(sprite.inFrame)] { return place(sprite, ink); };
            });
        }
        result = result.and_then([this] { return finishPage(); });
        for (int page = countOf(atlas_.pages); isOurPng(job_.files.folder().filePath(stemOf(page) + ".png")); ++page)
            for (const char* ending : {".json", ".png"})
                job_.files.retire(stemOf(page) + ending);
        return result.map([this] { return atlas_; });
    }

private:
    QString stemOf(int page) const { return page == 0 ? stem_ : stem_ + QStringLiteral(".page%1").arg(page + 1); }

    /// Rounding its sides up takes a page past the size asked for only where a `cell` would not fit otherwise.
    int longestSideFor(const QSize& cell) const {
        const int pageSize = job_.settings.pageSize;
        if (atlas_.rules.powerOfTwo)
            return static_cast<int>(std::bit_floor(static_cast<unsigned>(pageSize)));
        return std::clamp(std::max(cell.width(), cell.height()), pageSize - pageSize % atlas_.rules.sideMultiple,
                          pageSize);
    }

    /// About square, if the frames to come are like this one; but always wide enough for any of them.
    int packedWidthFor(const QSize& cell, int longest) const {
        const double width = std::max(1.25 * std::sqrt(1.0 * cell.width() * cell.height() * (framesLeft_ + 1)),
                                      atlas_.framing.camera.size.width() + 2.0 * atlas_.rules.padding);
        const auto whole = static_cast<unsigned>(std::min<double>(width, longest));
        return static_cast<int>(atlas_.rules.powerOfTwo ? std::bit_ceil(whole) : whole);
    }

    Result<int> gridWidthFor(const QSize& cell, int longest) {
        const int fitting = longest / cell.width();
        const int asked = job_.settings.columns;
        const int frames = std::ranges::max(atlas_.framing.clips, {}, &Clip::frameCount).frameCount();
        if (fitting > 0 && asked > fitting)
            return failure(say("a page of %1 pixels holds %2 columns, not %3; use fewer, or a larger page", longest,
                               fitting, asked));
        if (asked == 0 && frames > fitting)
            job_.warn(
                say("a page of %1 pixels holds %2 columns, so longer takes go on in the next row", longest, fitting));
        return std::min(asked > 0 ? asked : frames, fitting) * cell.width();
    }

    Result<> place(const Sprite& sprite, const QImage& ink) {
        --framesLeft_;
        if (page_ && page_->add(sprite, ink))
            return {};
        const QSize cell = ink.size() + QSize(2, 2) * atlas_.rules.padding;
        const int longest = longestSideFor(cell);
        const Result<int> width = finishPage().and_then([&] {
            return atlas_.rules.isGrid ? gridWidthFor(cell, longest) : Result<int>(packedWidthFor(cell, longest));
        });
        if (!width)
            return failure(width.error());
        if (page_.emplace(QSize(*width, longest), atlas_.rules).add(sprite, ink))
            return {};
        return failure(
            say("frame %1 is %2 x %3 pixels and does not fit a page of %4; use a smaller size or a larger page",
                sprite.index, ink.width(), ink.height(), longest));
    }

    Result<> finishPage() {
        if (!page_)
            return {};
        atlas_.pages.push_back({stemOf(countOf(atlas_.pages)), page_->size(), page_->sprites()});
        job_.texturePixels += 1.0 * page_->size().width() * page_->size().height();
        return job_.files.add(atlas_.pages.back().stem + ".png",
                              bytesOf(encodePng(withColorBled(page_->image(), PageRules().padding))));
    }

    ExportJob& job_;
    Atlas atlas_;
    QString stem_;
    int framesLeft_;
    std::optional<SheetPage> page_;
};

} // namespace

Result<Atlas> writeAtlasPages(ExportJob& job, const QString& stem, int sideMultiple) {
    return frameJob(job).and_then(
        [&](const Framing& framing) { return AtlasPacker(job, framing, stem, sideMultiple).pack(); });
}

} // namespace tendril
