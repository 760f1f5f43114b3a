#pragma once

#include "io/files.h"

#include <QDir>
#include <QTemporaryDir>

#include <optional>

namespace tendril {

/// Files for one folder that appear together or not at all. Until commit() they wait in a hidden folder within it.
class FileBatch {
public:
    explicit FileBatch(const QString& folder) : folder_(QDir::cleanPath(QDir(folder).absolutePath())) {}
    FileBatch(const FileBatch&) = delete;
    FileBatch& operator=(const FileBatch&) = delete;
    /// Without a commit, this leaves no trace: not even the folder, where the batch made it.
    ~FileBatch();

    Result<> add(const QString& name, const Producer& produce);
    /// Removes an earlier file at the commit, unless the batch replaces it.
    void retire(const QString& name) { retired_.append(name); }
    Result<> commit();
    const QDir& folder() const { return folder_; }

private:
    Result<> prepare();

    QDir folder_;
    QStringList madeFolders_; ///< deepest first
    std::optional<QTemporaryDir> staging_;
    QStringList names_;
    QStringList retired_;
};

} // namespace tendril
