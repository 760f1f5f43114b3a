#pragma once

#include "export/ownership/unrecorded_files.h"
#include "io/file_batch.h"

#include <QRegularExpression>

namespace tendril {

/// The file that an engine keeps this one beside, such as a.png for a.png.meta; empty where it is no such sidecar.
QString fileBesideSidecar(const QString& name);
inline const QStringList sidecarEndings{".meta", ".import", ".uid"};

/// A folder as it was before an export: its files and their records. Names that differ only in case are one name, since
/// a game's folder goes to systems where they are.
class FolderState {
public:
    static Result<FolderState> read(const FileBatch& batch);

    const std::vector<ExportRecord>& records() const { return records_; }
    /// As the folder spells it; empty where nothing has that name.
    QString spellingOf(const QString& name) const;
    QStringList namesMatching(const QRegularExpression& pattern) const { return names_.filter(pattern); }
    QString pathOf(const QString& name) const { return batch_->folder().filePath(name); }

    /// For an export of `family` whose earlier records are `own`.
    FileState stateOf(const QString& name, ExportFamily family, const std::vector<ExportRecord>& own) const;
    /// What its records say that Tendril wrote under that name. A shared file may be in anyone's.
    QStringList digestsOf(const QString& name, const std::vector<ExportRecord>& own) const;
    /// False once all that were the creature's own have been deleted.
    bool hasFilesOf(const ExportRecord& record) const;
    bool isRecorded(const QString& name) const;

private:
    const FileBatch* batch_ = nullptr;
    QStringList names_;
    QMultiHash<QString, QString> spellings_; ///< by the case-folded name
    std::vector<ExportRecord> records_;
};

} // namespace tendril
