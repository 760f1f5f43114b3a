#pragma once

#include "export/job.h"

namespace tendril {

struct Format {
    const char* name;
    const char* label;
    const char* extension; ///< null where the output is a folder
    bool severalTakes;
    std::vector<std::string> settingGroups; ///< the groups of the settings' table that it reads
    Result<> (*write)(ExportJob&);
};

const std::vector<Format>& formats();
Result<const Format*> findFormat(const std::string& name);

Result<> writeCsv(ExportJob& job);
Result<> writeJson(ExportJob& job);
Result<> writeFrames(ExportJob& job);
Result<> writeSheet(ExportJob& job);

} // namespace tendril
