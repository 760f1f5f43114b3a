#include "io/file_batch.h"

#include "io/leftovers.h"

#include <QSet>

#include <filesystem>

namespace tendril {
namespace {

std::filesystem::path nativePath(const QString& path) {
    return path.toStdU16String();
}

/// Moves of files that can be taken back.
class Moves {
public:
    std::error_code make(const QString& from, const QString& to) {
        std::error_code error; // Qt gives no reason
        if (std::filesystem::rename(nativePath(from), nativePath(to), error); !error)
            made_.emplace_back(from, to);
        return error;
    }
    void undo() {
        for (; !made_.empty(); made_.pop_back())
            QFile::rename(made_.back().second, made_.back().first);
    }

private:
    std::vector<std::pair<QString, QString>> made_;
};

} // namespace

FileBatch::~FileBatch() {
    lock_.reset();
    staging_.reset();
    for (const QString& folder : madeFolders_)
        QDir().rmdir(folder);
}

Result<> FileBatch::prepare() {
    if (staging_)
        return {};
    if (!delay_)
        delay_.emplace();
    for (QFileInfo folder(folder_.path()); !folder.exists() && !folder.isRoot(); folder.setFile(folder.path()))
        madeFolders_.append(folder.filePath());
    std::error_code error; // Qt gives no reason
    if (std::filesystem::create_directories(nativePath(folder_.path()), error); error)
        return fileFailure(folder_.path(), say("this folder cannot be made: %1", error.message()));
    removeAbandonedStaging(folder_);
    staging_.emplace(folder_.filePath(QStringLiteral(".tendril-XXXXXX")));
    if (!staging_->isValid())
        return fileFailure(folder_.path(), say("cannot be written: %1", staging_->errorString().toStdString()));
    lock_.emplace(staging_->path() + stagingLock).tryLock();
    return {};
}

bool FileBatch::isInput(const QFileInfo& file) const {
    return file.exists() &&
           std::ranges::any_of(inputs_, [&file](const QString& input) { return QFileInfo(input) == file; });
}

void FileBatch::retire(const QString& name) {
    if (!isInput(QFileInfo(folder_.filePath(name))))
        retired_.append(name);
}

Result<> FileBatch::add(const QString& name, const Producer& produce) {
    return stage(name).and_then([&](const QString& path) { return writeFile(path, produce, folder_.filePath(name)); });
}

Result<QString> FileBatch::stage(const QString& name) {
    const QFileInfo target(folder_.filePath(name));
    if (target.exists() && !(target.isFile() && target.isWritable()))
        return fileFailure(target.filePath(), target.isFile() ? say("cannot be written: it is read-only")
                                                              : say("cannot be written: it is not an ordinary file"));
    if (isInput(target))
        return fileFailure(target.filePath(),
                           say("the export would replace the project or one of its source pictures"));
    names_.append(name);
    return prepare().map([&] { return staging_->filePath(name); });
}

Result<> FileBatch::commit() {
    if (auto prepared = prepare(); !prepared)
        return prepared;
    // Windows will not move a file that another program holds open. So the old ones are kept until all are replaced.
    const QTemporaryDir old(staging_->filePath(QStringLiteral("old")));
    Moves moves;
    int kept = 0;
    const auto replace = [&](const QString& name, bool hasNew) -> Result<> {
        const QString target = folder_.filePath(name);
        std::error_code error;
        if (QFileInfo(target).isFile())
            error = moves.make(target, old.filePath(QString::number(kept++)));
        if (hasNew && !error)
            error = moves.make(staging_->filePath(name), target);
        if (!error)
            return {};
        moves.undo();
        return fileFailure(target, say("cannot be written: %1", error.message()));
    };
    const QSet<QString> added(names_.begin(), names_.end());
    retired_.removeIf([&added](const QString& name) { return added.contains(name); });
    for (const QString& name : names_ + retired_)
        if (auto replaced = replace(name, added.contains(name)); !replaced)
            return replaced;
    madeFolders_.clear();
    return {};
}

} // namespace tendril
