#include "io/file_batch.h"

#include "io/leftovers.h"

#include <QHash>
#include <QSet>

#include <filesystem>
#include <set>

namespace tendril {
namespace {

std::filesystem::path nativePath(const QString& path) {
    return path.toStdU16String();
}

/// Changes to a folder's files that can be taken back. Each is one rename or removal, so that a file is never missing
/// or half written, and all of them together take very little time.
class Replacements {
public:
    explicit Replacements(const QString& staging) : spares_(staging + QStringLiteral("/old")) {}

    /// Call this for every target before the first is replaced.
    std::error_code keepSpareOf(const QString& target) {
        std::error_code error; // Qt gives no reason
        if (spareOf_.contains(target) || !QFileInfo(target).isFile())
            return error;
        const QString spare = spareOf_[target] = spares_.filePath(QString::number(spareOf_.size()));
#ifndef Q_OS_WIN // there, a link to a file that another program holds open could not be removed again
        if (std::filesystem::create_hard_link(nativePath(target), nativePath(spare), error); !error)
            return error;
#endif
        std::filesystem::copy_file(nativePath(target), nativePath(spare), error); // FAT has no links
        return error;
    }

    /// An empty `source` removes the target.
    std::error_code replace(const QString& target, const QString& source) {
        std::error_code error;
        if (!source.isEmpty())
            std::filesystem::rename(nativePath(source), nativePath(target), error);
        else if (spareOf_.contains(target))
            std::filesystem::remove(nativePath(target), error);
        if (!error)
            changed_.insert(target);
        return error;
    }

    void undo() {
        for (const QString& target : changed_) {
            std::error_code ignored;
            if (spareOf_.contains(target))
                std::filesystem::rename(nativePath(spareOf_[target]), nativePath(target), ignored);
            else
                QFile::remove(target);
        }
    }

private:
    QTemporaryDir spares_;
    QHash<QString, QString> spareOf_;
    std::set<QString> changed_;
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
    return prepare().map([&] { return stagedPathOf(name); });
}

Result<> FileBatch::addDuringCommit(const QString& name, const QByteArray& bytes) {
    return prepare().and_then([&] {
        const QString path = staging_->filePath(QStringLiteral(".tendril-interim%1").arg(interim_.size()));
        interim_.emplace_back(name, path);
        return writeFile(path, bytesOf(bytes), folder_.filePath(name));
    });
}

Result<> FileBatch::commit() {
    if (auto prepared = prepare(); !prepared)
        return prepared;
    std::vector<std::pair<QString, QString>> steps = interim_;
    const QSet<QString> added(names_.begin(), names_.end());
    // Removals come first, since on Windows an old name may be a new one in another case.
    for (const QString& name : retired_)
        if (!added.contains(name) && !left_.contains(name))
            steps.emplace_back(name, QString());
    for (const QString& name : names_)
        if (!left_.contains(name))
            steps.emplace_back(name, stagedPathOf(name));

    // Windows will not replace a file that another program holds open, so any step may have to be taken back.
    Replacements replacements(staging_->path());
    const auto failed = [&](const QString& name, const std::error_code& error) {
        replacements.undo();
        return fileFailure(folder_.filePath(name), say("cannot be written: %1", error.message()));
    };
    for (const auto& [name, source] : steps)
        if (const std::error_code error = replacements.keepSpareOf(folder_.filePath(name)))
            return failed(name, error);
    for (const auto& [name, source] : steps)
        if (const std::error_code error = replacements.replace(folder_.filePath(name), source))
            return failed(name, error);
    madeFolders_.clear();
    return {};
}

} // namespace tendril
