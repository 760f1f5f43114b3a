#include "export/ownership/lost_names.h"

namespace tendril {
namespace {

std::string listOfNames(const QStringList& names) {
    constexpr int mostListed = 12; // a take may have thousands of frames
    std::vector<std::string> listed;
    for (const QString& name : names.mid(0, mostListed))
        listed.push_back(inQuotes(name.toStdString()));
    const std::string text = joined(listed, ", ");
    return names.size() > mostListed ? say("%1 and %2 more", text, names.size() - mostListed) : text;
}

} // namespace

std::vector<std::string> renameWarnings(const QStringList& removed, const QStringList& kept) {
    std::vector<std::string> warnings;
    if (!removed.isEmpty())
        warnings.push_back(
            say("the files of the old name are removed, and a game may still use them: %1", listOfNames(removed)));
    if (!kept.isEmpty())
        warnings.push_back(say("these files of the old name stay, because they were edited, but what they refer to "
                               "has gone: %1",
                               listOfNames(kept)));
    return warnings;
}

std::vector<std::string> lostNameWarnings(const ExportRecord& earlier, const ExportRecord& now) {
    std::vector<std::string> warnings;
    const auto check = [&](QStringList ExportRecord::* names, const char* sentence) {
        QStringList lost = earlier.*names;
        lost.removeIf([&](const QString& name) { return (now.*names).contains(name); });
        if (!lost.isEmpty())
            warnings.push_back(say(sentence, listOfNames(lost)));
    };
    check(&ExportRecord::takes, sayLater("a game may still play these takes, which have gone from the export: %1"));
    check(&ExportRecord::parts, sayLater("a game may still name these parts, which have gone from the export: %1"));
    check(&ExportRecord::markers,
          sayLater("a game may still wait for these markers, which have gone from the export: %1"));
    return warnings;
}

} // namespace tendril
