#include "export/formats.h"

#include <array>
#include <charconv>

namespace tendril {
namespace {

std::string csvName(const std::string& name) {
    // A spreadsheet would run a cell that starts like a formula; the apostrophe makes it text.
    std::string cell = name.find_first_of("=+-@") == 0 ? '\'' + name : name;
    if (cell.find_first_of(",\"") == std::string::npos)
        return cell;
    return inQuotes(toQt(cell).replace('"', QStringLiteral("\"\"")).toStdString());
}

std::string sixDecimals(double number) {
    std::array<char, 400> text{};
    const double shown = std::abs(number) <= 5e-7 ? 0 : number; // never "-0.000000"
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), shown, std::chars_format::fixed, 6).ptr};
}

std::string csvRows(const Frame& frame, const std::string& start) {
    std::string rows;
    for (const auto& [body, pose] : frame.creatures) {
        for (const Limb& limb : body->limbs) {
            const std::string names = start + csvName(body->head.name) + ',' + csvName(limb.part.name) + ',';
            for (int point = 0; limb.visible && point < limb.pointCount(); ++point) {
                const Vec2 position = pose.inWorld(pose.pointsOf(limb)[point]);
                rows += names + std::to_string(point) + ',' + sixDecimals(position.x()) + ',' +
                        sixDecimals(position.y()) + '\n';
            }
        }
    }
    return rows;
}

} // namespace

Result<> writeCsv(ExportJob& job) {
    Clip& clip = job.clips.front();
    return job.files.add(job.fileName, [&](const Sink& sink) {
        sink("frame,time,creature,part,point,x,y\n");
        return job.forEachFrame(clip, [&](int index, const Frame& frame) -> Result<> {
            sink(csvRows(frame, std::to_string(index) + ',' + sixDecimals(clip.takeTimeOf(index)) + ','));
            return {};
        });
    });
}

} // namespace tendril
