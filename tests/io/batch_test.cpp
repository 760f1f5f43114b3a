#include "io/file_batch.h"

#include <QTest>

namespace tendril::test {

class BatchTest : public QObject {
    Q_OBJECT

    static QString contentsOf(const QDir& folder) {
        QStringList entries;
        for (const QString& name : folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name))
            entries << name + '=' + readFile(folder.filePath(name), 100).value_or("");
        return entries.join(' ');
    }

    /// Replaces a, adds b and c, and retires d.
    static Result<> replaceIn(const QDir& folder, const std::function<void()>& meanwhile) {
        FileBatch batch(folder.path(), {});
        batch.retire("a");
        batch.retire("d");
        for (const char* name : {"a", "b", "c"})
            if (auto added = batch.add(name, bytesOf("new")); !added)
                return added;
        meanwhile();
        return batch.commit();
    }

private Q_SLOTS:
    void whereOneFileCannotBeReplacedNoneIs() {
        const QTemporaryDir scratch;
        const QDir folder(scratch.path());
        QVERIFY(writeFile(folder.filePath("a"), bytesOf("old")) && writeFile(folder.filePath("d"), bytesOf("old")));
        QVERIFY(replaceIn(folder, [&folder] { folder.mkpath("c/within"); }).error().find("c: cannot be written") !=
                std::string::npos);
        QCOMPARE(contentsOf(folder), "a=old c= d=old");
        QVERIFY(folder.rmpath("c/within"));
#ifdef Q_OS_WIN
        QFile held(folder.filePath("d"));
        QVERIFY(held.open(QIODevice::ReadOnly) && !replaceIn(folder, [] {}));
        QCOMPARE(contentsOf(folder), "a=old d=old");
        held.close();
#endif
        QVERIFY(replaceIn(folder, [] {}));
        QCOMPARE(contentsOf(folder), "a=new b=new c=new");
    }
};

std::unique_ptr<QObject> batchSuite() {
    return std::make_unique<BatchTest>();
}

} // namespace tendril::test

#include "batch_test.moc"
