#include "io/files.h"

#include "render/picture.h"
#include "rig/limits.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace tendril {

tl::unexpected<std::string> fileFailure(const QString& path, const std::string& problem) {
    return failure(QDir::toNativeSeparators(path).toStdString() + ": " + problem);
}

Result<QByteArray> readFile(const QString& path, qint64 mostBytes) {
    if (QFileInfo(path).isDir())
        return fileFailure(path, say("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fileFailure(path, say("cannot be read: %1", file.errorString().toStdString()));
    QByteArray bytes;
    bytes.reserve(file.size() <= mostBytes ? file.size() : 0);
    // In pieces, because a pipe has no size.
    while (file.size() <= mostBytes && bytes.size() <= mostBytes) {
        const QByteArray piece = file.read(1 << 20);
        if (file.error() != QFile::NoError)
            return fileFailure(path, say("cannot be read: %1", file.errorString().toStdString()));
        if (piece.isEmpty())
            return bytes;
        bytes += piece;
    }
    return fileFailure(path, say("the file is larger than the limit of %1 MB", mostBytes >> 20));
}

QByteArray asUtf8(const QByteArray& bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    // Without a mark, UTF-16 shows by the zeros in every other byte.
    const auto isZero = [&bytes](int index) { return index < bytes.size() && bytes[index] == 0; };
    if (!encoding && isZero(0) != isZero(1) && isZero(0) == isZero(2) && isZero(1) == isZero(3))
        encoding = isZero(0) ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toUtf8() : bytes;
}

Result<QByteArray> readText(const QString& path, qint64 mostBytes) {
    return readFile(path, mostBytes).map(asUtf8);
}

Result<Image> readImage(const QString& path) {
    return readFile(path, limits::imageBytes).and_then([&path](const QByteArray& bytes) -> Result<Image> {
        const auto file = imageFileOf(bytes);
        if (!file)
            return fileFailure(path, file.error());
        return Image{*file, QDir::cleanPath(QFileInfo(path).absoluteFilePath()).toStdString()};
    });
}

Producer bytesOf(const QByteArray& bytes) {
    return [bytes](const Sink& sink) -> Result<> {
        sink(bytes);
        return {};
    };
}

Result<> writeFile(const QString& path, const Producer& produce, const QString& shownPath) {
    QSaveFile file(path);
    const auto failed = [&] {
        const QString reason =
            file.error() == QFile::NoError ? QString::fromStdString(say("the disk may be full")) : file.errorString();
        return fileFailure(shownPath.isEmpty() ? path : shownPath, say("cannot be written: %1", reason.toStdString()));
    };
    if (!file.open(QIODevice::WriteOnly))
        return failed();
    bool whole = true;
    if (auto produced = produce(
            [&](QByteArrayView bytes) { whole = whole && file.write(bytes.data(), bytes.size()) == bytes.size(); });
        !produced)
        return produced;
    // commit() alone would accept a short write, and replace the good file with a cut one.
    if (!whole || !file.flush() || !file.commit())
        return failed();
    return {};
}

} // namespace tendril
