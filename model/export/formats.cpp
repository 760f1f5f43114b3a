#include "export/formats.h"

#include "rig/value_text.h"

namespace tendril {

const std::vector<Format>& formats() {
    static const std::vector<Format> all{
        {"sheet", "Sprite sheet (PNG and JSON)", "png", true, {"Clip", "Picture", "Sheet"}, writeSheet},
        {"frames", "PNG frames (a folder)", nullptr, false, {"Clip", "Picture"}, writeFrames},
        {"json", "Points for your own loader (JSON)", "json", true, {"Clip"}, writeJson},
        {"csv", "Points as a table (CSV)", "csv", false, {"Clip"}, writeCsv},
    };
    return all;
}

Result<const Format*> findFormat(const std::string& name) {
    std::vector<std::string> names;
    for (const Format& format : formats()) {
        if (format.name == name)
            return &format;
        names.emplace_back(format.name);
    }
    return failure("there is no format " + inQuotes(name) + "; there are " + joined(names, ", "));
}

} // namespace tendril
