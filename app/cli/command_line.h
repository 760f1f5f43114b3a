#pragma once

#include "base/result.h"

#include <functional>
#include <variant>

namespace tendril::cli {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

struct OpenEditor {
    std::string file; ///< empty for none
};
using Subcommand = std::function<Result<>()>;

/// What the arguments ask for; or the status to exit with, once help or a usage error has been printed.
std::variant<OpenEditor, Subcommand, ExitStatus> parseCommandLine(int argc, char** argv);

} // namespace tendril::cli
