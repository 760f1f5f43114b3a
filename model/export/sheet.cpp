#include "export/clip_metadata.h"
#include "export/formats.h"
#include "export/framing.h"
#include "export/png.h"
#include "export/sheet_page.h"
#include "render/renderer.h"
#include "rig/value_text.h"
#include "skin/skin.h"

namespace tendril {
namespace {

class SheetWriter {
public:
    SheetWriter(ExportJob& job, Framing framing) : job_(job), framing_(std::move(framing)), stem_(job.fileName) {
        if (stem_.endsWith(".png", Qt::CaseInsensitive) || stem_.endsWith(".json", Qt::CaseInsensitive))
            stem_.truncate(stem_.lastIndexOf('.'));
    }

    Result<> write() {
        Renderer renderer;
        for (Clip& clip : job_.clips) {
            auto drawn = job_.forEachFrame(clip, [&](int index, const Frame& frame) {
                frames_.push_back({&clip, index});
                return place(renderer.picture(shapesOf(frame), framing_.camera, job_.settings.background));
            });
            if (!drawn)
                return drawn;
        }
        Result<> result = finishPage();
        for (int page = 0; result && page < countOf(pages_); ++page)
            result = job_.files.add(pageName(page, "json"), bytesOf(pageJson(page)));
        for (int page = countOf(pages_); isOurPng(job_.files.folder().filePath(pageName(page, "png"))); ++page) {
            job_.files.retire(pageName(page, "png"));
            job_.files.retire(pageName(page, "json"));
        }
        return result;
    }

private:
    struct ClipFrame {
        Clip* clip;
        int index;
    };
    struct FinishedPage {
        std::vector<Sprite> sprites;
        QSize size;
    };

    QString pageName(int page, const char* extension) const {
        return stem_ + (page == 0 ? QString() : QStringLiteral(".page%1").arg(page + 1)) + '.' + extension;
    }

    std::string frameName(int frame) const {
        if (job_.settings.frameNames == FrameNames::Numbers)
            return std::to_string(frame);
        return frames_[frame].clip->name() +
               QStringLiteral("_%1").arg(frames_[frame].index, 4, 10, QChar('0')).toStdString();
    }

    Result<> place(const QImage& picture) {
        const int frame = countOf(frames_) - 1;
        const QRect ink = SheetPage::inkOf(picture);
        if (page_ && page_->add(frame, picture, ink))
            return {};
        if (auto finished = finishPage(); !finished)
            return finished;
        // About square, if the frames to come are like this one; but always wide enough for any of them.
        const int longest = job_.settings.pageSize;
        const double area = (ink.width() + 4.0) * (ink.height() + 4.0) * (frameCountOf(job_.clips) - frame);
        const double width = std::max(1.25 * std::sqrt(area), picture.width() + 2.0 * SheetPage::padding);
        page_.emplace(QSize(static_cast<int>(std::min<double>(width, longest)), longest));
        if (page_->add(frame, picture, ink))
            return {};
        return failure("frame " + std::to_string(frame) + " is " + std::to_string(ink.width()) + " x " +
                       std::to_string(ink.height()) + " pixels and does not fit a page of " + std::to_string(longest) +
                       "; use a smaller size or a larger page");
    }

    Result<> finishPage() {
        if (!page_)
            return {};
        pages_.push_back({page_->sprites(), page_->size()});
        return job_.files.add(pageName(countOf(pages_) - 1, "png"),
                              bytesOf(encodePng(withColorBled(page_->image(), SheetPage::padding))));
    }

    static void writeSize(JsonWriter& json, const char* key, const QSize& size) {
        json.key(key)
            .beginObject(JsonWriter::OneLine)
            .key("w")
            .number(size.width())
            .key("h")
            .number(size.height())
            .end();
    }

    static void writeRect(JsonWriter& json, const char* key, const QRect& rect) {
        json.key(key).beginObject().key("x").number(rect.x()).key("y").number(rect.y());
        json.key("w").number(rect.width()).key("h").number(rect.height()).end();
    }

    void writeSprite(JsonWriter& json, const Sprite& sprite) const {
        const QSize size = framing_.camera.size;
        json.key(frameName(sprite.frame)).beginObject(JsonWriter::OneLine);
        writeRect(json, "frame", {sprite.onPage, sprite.inFrame.size()});
        json.key("rotated").boolean(false).key("trimmed").boolean(true);
        writeRect(json, "spriteSourceSize", sprite.inFrame);
        writeSize(json, "sourceSize", size);
        // Rounding the running time, not each frame's, keeps the clip's whole length exact.
        const auto millisecondsAt = [this](int index) { return std::round(index * 1000 / job_.settings.fps); };
        json.key("duration")
            .number(millisecondsAt(frames_[sprite.frame].index + 1) - millisecondsAt(frames_[sprite.frame].index));
        for (const char* key : {"anchor", "pivot"}) {
            json.key(key).beginObject().key("x").number(rounded(framing_.pivot.x() / size.width(), 6));
            json.key("y").number(rounded(framing_.pivot.y() / size.height(), 6)).end();
        }
        json.end();
    }

    /// Calls `visit` with each clip's first and last frame on the page. Engines look for frames only on their own page.
    template <typename Visitor>
    void forEachRun(const FinishedPage& page, const Visitor& visit) const {
        for (int first = page.sprites.front().frame; first <= page.sprites.back().frame;) {
            const Clip& clip = *frames_[first].clip;
            const int last = std::min(first - frames_[first].index + clip.frameCount() - 1, page.sprites.back().frame);
            visit(clip, std::exchange(first, last + 1), last);
        }
    }

    void writeMeta(JsonWriter& json, int page) const {
        json.key("meta").beginObject().key("app").text("Tendril").key("image").text(
            pageName(page, "png").toStdString());
        json.key("format").text("RGBA8888");
        writeSize(json, "size", pages_[page].size);
        json.key("scale").text("1").key("pixelsPerUnit").number(rounded(framing_.camera.pixelsPerUnit, 6));
        json.key("frameTags").beginArray();
        forEachRun(pages_[page], [&json](const Clip& clip, int first, int last) {
            json.beginObject(JsonWriter::OneLine)
                .key("name")
                .text(clip.name())
                .key("from")
                .number(first)
                .key("to")
                .number(last);
            json.key("direction").text("forward").end();
        });
        json.end();
        if (page == 0)
            writeIndex(json);
        json.end();
    }

    /// What only the first page holds: the other pages, and the clips as wholes.
    void writeIndex(JsonWriter& json) const {
        if (pages_.size() > 1) {
            json.key("related_multi_packs").beginArray(JsonWriter::OneLine);
            for (int page = 1; page < countOf(pages_); ++page)
                json.text(pageName(page, "json").toStdString());
            json.end();
        }
        json.key("clips").beginArray();
        int firstFrame = 0;
        for (Clip& clip : job_.clips) {
            writeClipMetadata(json.beginObject(), clip);
            json.key("firstFrame").number(std::exchange(firstFrame, firstFrame + clip.frameCount())).end();
        }
        json.end();
    }

    QByteArray pageJson(int page) const {
        JsonWriter json;
        json.beginObject().key("frames").beginObject();
        for (const Sprite& sprite : pages_[page].sprites)
            writeSprite(json, sprite);
        json.end().key("animations").beginObject();
        forEachRun(pages_[page], [&](const Clip& clip, int first, int last) {
            json.key(clip.name()).beginArray(JsonWriter::OneLine);
            for (int frame = first; frame <= last; ++frame)
                json.text(frameName(frame));
            json.end();
        });
        writeMeta(json.end(), page);
        return json.end().take();
    }

    ExportJob& job_;
    Framing framing_;
    QString stem_;
    std::vector<ClipFrame> frames_;
    std::optional<SheetPage> page_;
    std::vector<FinishedPage> pages_;
};

} // namespace

Result<> writeSheet(ExportJob& job) {
    return frameJob(job).and_then([&job](const Framing& framing) { return SheetWriter(job, framing).write(); });
}

} // namespace tendril
