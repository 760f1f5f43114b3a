#include "export/export_size.h"
#include "export/exporter.h"
#include "export/formats.h"
#include "export/pictures/framing.h"
#include "io/presets.h"
#include "tests/support/scenes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tendril::test {

class PicturesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString at(const QString& name) const { return folder_->filePath(name); }
    QStringList filesIn(const QString& name) const {
        return QDir(at(name)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    QByteArray bytesAt(const QString& name) const { return readFile(at(name), 1 << 26).value(); }
    QImage frameAt(const QString& folder, int index) const {
        return QImage(at(folder + QStringLiteral("/%1.png").arg(index, 4, 10, QChar('0'))));
    }

    ExportSettings settings(const char* format, const QString& output, double fps) const {
        ExportSettings made{format, at(output).toStdString(), {}, fps};
        made.pixelsPerUnit = 24;
        return made;
    }

    static QRect rectOf(const QJsonValue& json) {
        return {json["x"].toInt(), json["y"].toInt(), json["w"].toInt(), json["h"].toInt()};
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void aSheetOfSeveralPagesHoldsTheSamePicturesAsFrames() {
        const Project project = preset("jellyfish");
        ExportSettings sheet = settings("sheet", "s.png", 3);
        sheet.pageSize = 400;
        QVERIFY(runExport(project, sheet) && runExport(project, settings("frames", "frames", 3)));
        const QJsonDocument first = QJsonDocument::fromJson(bytesAt("s.json"));
        QJsonArray pages = first["meta"]["related_multi_packs"].toArray();
        QVERIFY(!pages.isEmpty());
        pages.append("s.json");
        int frames = 0;
        for (const QJsonValue name : pages) {
            const QJsonDocument page = QJsonDocument::fromJson(bytesAt(name.toString()));
            const QImage image(at(page["meta"]["image"].toString()));
            CHECK_BELOW(std::max(image.width(), image.height()), 400);
            for (const QString& key : page["frames"].toObject().keys()) {
                const QJsonValue sprite = page["frames"][key];
                const QImage whole = frameAt("frames", key.toInt());
                // With the padding, which must be as clear as the frame is there.
                const QMargins padding(2, 2, 2, 2);
                const auto cut = [](const QImage& from, const QRect& rect) {
                    return from.copy(rect).convertToFormat(QImage::Format_ARGB32_Premultiplied);
                };
                QCOMPARE(cut(image, rectOf(sprite["frame"]) + padding),
                         cut(whole, rectOf(sprite["spriteSourceSize"]) + padding));
                QCOMPARE(rectOf(sprite["sourceSize"]).size(), whole.size());
                QCOMPARE(sprite["pivot"], first["frames"]["0"]["pivot"]);
                ++frames;
            }
        }
        QCOMPARE(frames, 25);

        QVERIFY(runExport(project, settings("sheet", "s.png", 3)));
        QCOMPARE(filesIn({}), QStringList({"frames", "s.json", "s.png"}));
    }

    void theMeasuredSizeIsNearWhatIsWritten() {
        const Project project = preset("jellyfish");
        for (const double fps : {2, 100}) {
            ExportSettings sheet = settings("sheet", "s.png", fps);
            sheet.pixelsPerUnit = 8;
            const ExportSize measured = measureExport(project, sheet, [](double) { return true; }).value();
            QVERIFY(runExport(project, sheet));
            const QSize page = QImage(at("s.png")).size();
            const auto disk = static_cast<double>(bytesAt("s.png").size() + bytesAt("s.json").size());
            QCOMPARE(measured.isExact, fps == 2);
            CHECK_NEAR(measured.textureBytes / (4.0 * page.width() * page.height()), 1, measured.isExact ? 1e-9 : 0.15);
            CHECK_NEAR(measured.diskBytes / disk, 1, measured.isExact ? 1e-9 : 0.15);
        }
    }

    void edgeColourIsBledIntoClearPixels() {
        Project project = preset("classic");
        project.rig.creatures[0].showHead = false;
        chainOf(project).gradient.stops = {{0, {255, 0, 0}}};
        QVERIFY(runExport(project, settings("sheet", "s.png", 1)));
        const QImage page(at("s.png"));
        int bled = 0;
        for (int y = 0; y < page.height(); ++y) {
            for (int x = 0; x + 1 < page.width(); ++x) {
                if (qAlpha(page.pixel(x, y)) == 0 && qAlpha(page.pixel(x + 1, y)) > 0) {
                    QCOMPARE(page.pixel(x, y), qRgba(255, 0, 0, 0));
                    ++bled;
                }
            }
        }
        QVERIFY(bled > 50);
    }

    void nothingIsCropped() {
        for (const QString& name : presetNames()) {
            ExportSettings sized = settings("frames", name, 7);
            sized.width = 200;
            sized.height = 120;
            Project project = preset(name);
            for (Prop& prop : project.rig.props)
                prop.exported =
                    prop.shape != PropShape::Floor && prop.shape != PropShape::Ground; // which are not framed
            QVERIFY(runExport(project, sized));
            for (int index = 0; index < filesIn(name).size(); ++index) {
                const QImage image = frameAt(name, index);
                QCOMPARE(image.size(), QSize(200, 120));
                for (int along = 0; along < 200; ++along)
                    for (const QPoint edge :
                         {QPoint(along, 0), QPoint(along, 119), QPoint(0, along % 120), QPoint(199, along % 120)})
                        QCOMPARE(qAlpha(image.pixel(edge)), 0);
            }
        }
    }

    void anyRangeAndRateGiveTheSameBytes() {
        const Project project = preset("octopus");
        ExportSettings part = settings("frames", "part", 10);
        part.from = 2.5;
        part.to = 3;
        QVERIFY(runExport(project, settings("frames", "whole", 2)) && runExport(project, part));
        QCOMPARE(filesIn("part").size(), 6);
        QCOMPARE(bytesAt("part/0000.png"), bytesAt("whole/0005.png"));
        QCOMPARE(bytesAt("part/0005.png"), bytesAt("whole/0006.png"));
    }

    void earlierFramesGoAndTheUsersFilesStay() {
        const Project project = preset("classic");
        QVERIFY(runExport(project, settings("frames", "f", 2)));
        QVERIFY(filledImage(2, 2, Qt::red).save(at("f/0099.png")));
        QVERIFY(runExport(project, settings("frames", "f", 0.5)));
        QCOMPARE(filesIn("f"), QStringList({"0000.png", "0001.png", "0002.png", "0003.png", "0099.png"}));
    }

    void anExportNeverReplacesSourceArt() {
        Project project = preset("classic");
        QVERIFY(filledImage(2, 2, Qt::red).save(at("art.png")));
        chainOf(project).image = readImage(at("art.png")).value();
        QVERIFY(!runExport(project, settings("sheet", "art.png", 1)));
        QCOMPARE(filesIn({}), QStringList{"art.png"});
        QCOMPARE(QImage(at("art.png")).width(), 2);
    }

    void pixelArtHasOnlyItsOwnColoursAndTheSameInk() {
        Project project = preset("classic");
        project.rig.creatures[0].showHead = false;
        QImage stripes = filledImage(8, 2, Qt::red);
        for (int x = 0; x < 8; x += 2)
            stripes.setPixel(x, 0, qRgb(0, 0, 255));
        chainOf(project).image = imageOf(stripes);
        chainOf(project).outlineWidth = 0.04;
        ExportSettings crisp = settings("frames", "crisp", 1);
        crisp.pixelArt = true;
        QVERIFY(runExport(project, crisp));
        const QImage outlined = frameAt("crisp", 2);
        chainOf(project).outlineWidth = 0; // a line of single pixels has less ink on a slant
        QVERIFY(runExport(project, crisp) && runExport(project, settings("frames", "soft", 1)));
        const QImage hard = frameAt("crisp", 2);
        const QImage soft = frameAt("soft", 2);
        QSet<QRgb> colors;
        double hardInk = 0;
        double softInk = 0;
        for (int y = 0; y < outlined.height(); ++y)
            for (int x = 0; x < outlined.width(); ++x)
                colors.insert(qPremultiply(outlined.pixel(x, y)));
        for (int y = 0; y < hard.height(); ++y) {
            for (int x = 0; x < hard.width(); ++x) {
                hardInk += qAlpha(hard.pixel(x, y));
                softInk += qAlpha(soft.pixel(x, y));
            }
        }
        QCOMPARE(colors, QSet<QRgb>({0, qRgb(255, 0, 0), qRgb(0, 0, 255), qRgb(20, 22, 38)}));
        CHECK_NEAR(hardInk / softInk, 1, 0.05);
    }

    void framingThatIsNoLongerWantedSolvesNoLoop() {
        Project project = preset("octopus");
        for (Take& take : project.takes)
            take.loop = true;
        const std::vector<Clip> clips = clipsOf(project, settings("frames", "f", 5)).value();
        QVERIFY(!frameClips(clips, settings("frames", "f", 5), [](double) { return false; }));
        QVERIFY(!clips.front().player().hasCheckpointFor(0));
    }

    void aCancelledExportLeavesNothing() {
        const Project project = preset("classic");
        const auto halfWay = [](double share) { return share < 0.5; };
        for (const Format& format : formats())
            if (format.write != writeVideo) // which needs ffmpeg
                QCOMPARE(runExport(project, settings(format.name, "new/folder/out", 5), {}, halfWay).error(),
                         exportCancelled);
        QCOMPARE(filesIn({}), QStringList());

        QVERIFY(runExport(project, settings("frames", "f", 1)));
        const QByteArray second = bytesAt("f/0001.png");
        QVERIFY(!runExport(project, settings("frames", "f", 5), {}, halfWay));
        QCOMPARE(filesIn("f").size(), 7);
        QCOMPARE(bytesAt("f/0001.png"), second);
    }
};

std::unique_ptr<QObject> picturesSuite() {
    return std::make_unique<PicturesTest>();
}

} // namespace tendril::test

#include "pictures_test.moc"
