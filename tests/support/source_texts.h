#pragma once

#include "io/files.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

namespace tendril::test {

/// Every literal that is marked for translation. It is apart from its suite, because moc misreads its patterns.
inline QSet<QString> textsInSources() {
    const QRegularExpression call(
        R"re(\b(?:tr\(|say\(|sayLater\(|QT_TRANSLATE_NOOP\("\w+",)\s*((?:"(?:[^"\\]|\\.)*"\s*)+))re");
    const QRegularExpression quotes(R"re(^"|(?<!\\)"\s*("|$))re");
    QSet<QString> texts;
    for (const char* folder : {"/app", "/model", "/views"}) {
        QDirIterator files(QString(TENDRIL_SOURCE) + folder, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext())
            for (auto calls = call.globalMatch(QString::fromUtf8(readFile(files.next(), 1 << 20).value()));
                 calls.hasNext();)
                texts << calls.next().captured(1).remove(quotes).replace("\\n", "\n").replace("\\\"", "\"");
    }
    return texts;
}

} // namespace tendril::test
