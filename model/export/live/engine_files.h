#pragma once

#include "export/live/live_rig.h"

#include <map>

/// What is the same in every export for an engine: the sources that the program embeds, and the libraries beside it.
namespace tendril::live {

/// `path` is within app/engines. Each {{word}} is filled in, in one pass so that users' text is never read as one.
QByteArray engineSource(const QString& path, const std::map<QString, QString>& words = {});

/// The libraries in `names` that have been built, by path. Warns of missing ones, and fails if all are missing.
Result<std::map<QString, QByteArray>> engineLibraries(ExportJob& job, const QStringList& names);

inline const QString licenseName = "tendril-license.txt";
/// Tendril's licence, and then the terms of the C library that `toolchain` links into one of the libraries.
QByteArray licenseWith(const QString& toolchain);

/// Makes the job's rigs, claims their files' names, which have these `endings`, and sets each rig's `fileStem`.
Result<std::vector<LiveRig>> claimedRigsOf(ExportJob& job, const QString& endings);

/// Adds files that all of a folder's creatures share.
Result<> addSharedFiles(ExportJob& job, const std::map<QString, QByteArray>& files);
Result<> addFiles(ExportJob& job, const std::map<QString, QByteArray>& files);

} // namespace tendril::live
