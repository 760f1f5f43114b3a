#include "export/job.h"

namespace tendril {

int frameCountOf(const std::vector<Clip>& clips) {
    int count = 0;
    for (const Clip& clip : clips)
        count += clip.frameCount();
    return count;
}

Result<> ExportJob::forEachFrame(Clip& clip, const std::function<Result<>(int, const Frame&)>& visit) {
    for (int index = 0; index < clip.frameCount(); ++index) {
        if (!progress(static_cast<double>(framesDone++) / frameCountOf(clips)))
            return failure(exportCancelled);
        if (auto visited = visit(index, exportedPart(clip.frame(index))); !visited)
            return visited;
    }
    return {};
}

Frame exportedPart(Frame frame) {
    std::erase_if(frame.props, [](const Prop& prop) { return !prop.exported; });
    return frame;
}

} // namespace tendril
