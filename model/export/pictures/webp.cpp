#include "export/formats.h"
#include "export/pictures/differing_area.h"
#include "export/pictures/frame_delays.h"
#include "export/pictures/framing.h"
#include "export/pictures/picture_stream.h"
#include "image/memory.h"

#include <QtConcurrentRun>
#include <webp/encode.h>
#include <webp/mux.h>

namespace tendril {
namespace {

/// As a still WebP; empty where it is too large for one.
QByteArray encodeWebp(const QImage& picture, int quality) {
    WebPConfig config{};
    WebPConfigInit(&config);
    config.quality = static_cast<float>(quality);
    config.method = 2;
    if (quality == 100) {
        config.lossless = 1; // the quality now means how hard it looks for repeats
        config.method = 0;   // the next takes three times as long, and saves a tenth of the bytes
    }
    QImage straight = allocated(picture.convertToFormat(QImage::Format_ARGB32));
    QByteArray bytes;
    WebPPicture frame;
    WebPPictureInit(&frame);
    frame.use_argb = 1;
    frame.width = frame.argb_stride = straight.width();
    frame.height = straight.height();
    frame.argb = reinterpret_cast<std::uint32_t*>(straight.bits());
    frame.custom_ptr = &bytes;
    frame.writer = [](const std::uint8_t* data, std::size_t size, const WebPPicture* from) {
        static_cast<QByteArray*>(from->custom_ptr)->append(QByteArrayView(data, static_cast<qsizetype>(size)));
        return 1;
    };
    const bool isEncoded = WebPEncode(&config, &frame) != 0;
    WebPPictureFree(&frame);
    return isEncoded ? bytes : QByteArray();
}

/// Each frame replaces the box that has changed. libwebp's own animation encoder works on one core, and tries each
/// frame in several ways.
class WebpAnimation {
public:
    explicit WebpAnimation(int quality) : quality_(quality) {}

    void add(const QImage& picture, int milliseconds) {
        QRect change = last_.isNull() ? picture.rect() : differingArea(last_, picture);
        last_ = picture;
        if (change.isEmpty())
            return;
        change.adjust(-(change.left() % 2), -(change.top() % 2), 0, 0); // the format has only even offsets
        frames_.push_back({change.topLeft(), milliseconds,
                           QtConcurrent::run(&workers_, encodeWebp, allocated(picture.copy(change)), quality_)});
        if (const int earlier = countOf(frames_) - 2 * workers_.maxThreadCount(); earlier >= 0)
            frames_[earlier].bytes.waitForFinished(); // so that only a few pictures are in memory
    }

    Result<> finish(int milliseconds, const Sink& sink) {
        const std::unique_ptr<WebPMux, decltype(&WebPMuxDelete)> mux(WebPMuxNew(), WebPMuxDelete);
        const WebPMuxAnimParams clearAndEndless{};
        bool isWhole = WebPMuxSetAnimationParams(mux.get(), &clearAndEndless) == WEBP_MUX_OK;
        for (int index = 0; isWhole && index < countOf(frames_); ++index) {
            const Change& frame = frames_[index];
            const QByteArray bytes = frame.bytes.result();
            const WebPMuxFrameInfo info{
                .bitstream = {reinterpret_cast<const std::uint8_t*>(bytes.data()),
                              static_cast<std::size_t>(bytes.size())},
                .x_offset = frame.corner.x(),
                .y_offset = frame.corner.y(),
                .duration = (index + 1 < countOf(frames_) ? frames_[index + 1].start : milliseconds) - frame.start,
                .id = WEBP_CHUNK_ANMF,
                .dispose_method = WEBP_MUX_DISPOSE_NONE,
                .blend_method = WEBP_MUX_NO_BLEND};
            isWhole = WebPMuxPushFrame(mux.get(), &info, 1) == WEBP_MUX_OK;
        }
        WebPData data{};
        if (!isWhole || WebPMuxAssemble(mux.get(), &data) != WEBP_MUX_OK)
            return failure(say("the WebP could not be encoded: %1", say("it is too large")));
        sink({data.bytes, static_cast<qsizetype>(data.size)});
        WebPDataClear(&data);
        return {};
    }

private:
    struct Change {
        QPoint corner;
        int start; ///< in milliseconds
        QFuture<QByteArray> bytes;
    };

    int quality_;
    QImage last_;
    std::vector<Change> frames_;
    QThreadPool workers_;
};

} // namespace

Result<> writeWebp(ExportJob& job) {
    return writeEachClip(job, [&job](const Clip& clip, const Camera& camera, const QString& fileName) {
        const FrameDelays delays(clip, 1000);
        if (delays.dropsFrames())
            job.warn(
                say("a WebP plays at most 90 frames a second, so some frames are left out; its length is the same"));
        WebpAnimation animation(job.settings.quality);
        const auto drawn =
            PictureStream(job, camera).draw(clip, delays.frames(), [&](int index, const QImage& picture) {
                return [&, index, picture]() -> Result<> {
                    animation.add(picture, delays.startOf(index));
                    return {};
                };
            });
        return drawn.and_then([&] {
            return job.files.add(fileName, [&](const Sink& sink) {
                return animation.finish(delays.endOf(delays.frames().back()), sink);
            });
        });
    });
}

} // namespace tendril
