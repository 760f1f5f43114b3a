#include "export/formats.h"
#include "export/framing.h"
#include "export/png.h"
#include "render/renderer.h"
#include "skin/skin.h"

#include <QRegularExpression>
#include <QtConcurrentRun>

#include <deque>

namespace tendril {

Result<> writeFrames(ExportJob& job) {
    const auto framing = frameJob(job);
    if (!framing)
        return failure(framing.error());

    // Encoding takes far longer than drawing, so a few frames are always being encoded on other threads.
    QThreadPool encoders;
    std::deque<QFuture<QByteArray>> encoding;
    int written = 0;
    const auto writeUntil = [&](int waiting) -> Result<> {
        Result<> result;
        for (; result && countOf(encoding) > waiting; encoding.pop_front())
            result = job.files.add(QStringLiteral("%1.png").arg(written++, 4, 10, QChar('0')),
                                   bytesOf(encoding.front().result()));
        return result;
    };
    Renderer renderer;
    const auto drawn = job.forEachFrame(job.clips.front(), [&](int, const Frame& frame) {
        const QImage picture = renderer.picture(shapesOf(frame), framing->camera, job.settings.background);
        encoding.push_back(QtConcurrent::run(&encoders, [picture] { return encodePng(withColorBled(picture, 2)); }));
        return writeUntil(encoders.maxThreadCount());
    });

    // An earlier, longer export would leave frames that look like part of this one.
    static const QRegularExpression frameName(QStringLiteral("^\\d{4,}\\.png$"));
    for (const QString& name : job.files.folder().entryList(QDir::Files).filter(frameName))
        if (isOurPng(job.files.folder().filePath(name)))
            job.files.retire(name);
    return drawn.and_then([&] { return writeUntil(0); });
}

} // namespace tendril
