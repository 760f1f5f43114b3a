#include "export/clip_metadata.h"

#include "rig/value_text.h"

namespace tendril {

void writeClipMetadata(JsonWriter& json, Clip& clip) {
    json.key("name").text(clip.name()).key("fps").number(clip.fps()).key("frameCount").number(clip.frameCount());
    json.key("duration").number(rounded(clip.duration(), 6));
    json.key("loop").boolean(clip.loops()).key("inPlace").boolean(clip.player().take().inPlace);
    if (const LoopReport* report = clip.player().loopReport())
        json.key("seamPixels").number(rounded(report->seamAfter, 4));

    // A loop has one position more than it has frames: where the next cycle starts.
    std::vector<double> rootMotion;
    Vec2 last = Vec2::Zero();
    double distance = 0;
    for (int index = 0; index < clip.frameCount() + (clip.loops() ? 1 : 0); ++index) {
        const Vec2 root = clip.rootMotion(clip.frame(index));
        distance += (root - std::exchange(last, root)).norm();
        rootMotion.insert(rootMotion.end(), {rounded(root.x(), 6), rounded(root.y(), 6)});
    }
    json.key("speed").number(clip.duration() > 0 ? rounded(distance / clip.duration(), 6) : 0);
    json.key("rootMotion").numbers(rootMotion);

    json.key("markers").beginArray();
    for (const Marker& marker : clip.markers()) {
        json.beginObject(JsonWriter::OneLine).key("name").text(marker.name).key("time").number(rounded(marker.time, 6));
        json.key("frame").number(std::min(std::round(marker.time * clip.fps()), clip.frameCount() - 1.0)).end();
    }
    json.end();
}

} // namespace tendril
