#include "export/job.h"
#include "export/names.h"

namespace tendril {
namespace {

const Creature* leadCreatureOf(const Clip& clip) {
    return withId(clip.player().rig().creatures, clip.player().lead());
}

} // namespace

int frameCountOf(const std::vector<Clip>& clips) {
    int count = 0;
    for (const Clip& clip : clips)
        count += clip.frameCount();
    return count;
}

Result<> ExportJob::countFrame() {
    Result<> going = checkCancel();
    ++framesDone;
    return going;
}

Result<> ExportJob::checkCancel() const {
    if (!progress(std::min(static_cast<double>(framesDone) / framesToDo, 1.0)))
        return failure(say(exportCancelled));
    return {};
}

Result<> ExportJob::forEachFrame(const Clip& clip, const FrameVisitor& visit) {
    Result<> result;
    for (int index = 0; result && index < clip.frameCount(); ++index)
        result = countFrame().and_then([&] { return visit(index, clip.frame(index)); });
    return result;
}

Result<> ExportJob::forEachPose(const Clip& clip, const FrameVisitor& visit) {
    return forEachFrame(clip, visit).and_then([&] {
        return clip.loops() ? visit(clip.frameCount(), clip.frame(clip.frameCount())) : Result<>();
    });
}

void ExportJob::warn(const std::string& warning) {
    if (!contains(warnings, warning))
        warnings.push_back(warning);
}

QString ExportJob::assetName() const {
    const Creature* lead = leadCreatureOf(clips.front());
    return toQt(Names::ofFiles().claim(lead ? lead->name : "Scene"));
}

Result<QString> ExportJob::claimAssetName(ExportFamily family, const QString& endings) {
    NameRequest request{family, assetName(), endings, leadCreatureOf(clips.front())};
    for (const Clip& clip : clips)
        request.takes.push_back(&clip.player().take());
    return folder.claim(request);
}

} // namespace tendril
