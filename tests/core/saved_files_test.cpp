// Files as people really save them read like clean ones.
#include <QLocale>
#include <QStringEncoder>
#include <QTest>

#include "core/files/input_file.h"
#include "tests/fuzz/use_file.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

/// A file to save in other ways, and the file that is opened to read it.
const QList<std::pair<QString, QString>> textFiles = {{"paths.xml", {}},
                                                      {"paths.wfc", {}},
                                                      {"posts.wfc", {}},
                                                      {"paths.tsx", {}},
                                                      {"paths.tsx", "paths.tmx"},
                                                      {"paths.tmx", {}},
                                                      {"endless.tmj", {}},
                                                      {"village.tscn", {}},
                                                      {"village.tres", {}},
                                                      {"village.tres", "village.tscn"},
                                                      {"village.ldtk", {}},
                                                      {"level.tmj", {}},
                                                      {"project-v1.tilewave", {}},
                                                      {"level-v2.tilewave", {}},
                                                      {"kit-v3.tilewave", {}},
                                                      {"layers-v4.tilewave", {}},
                                                      {"lesson-v1.lesson", {}},
                                                      {"map-v1.json", {}},
                                                      {"sign.gltf", {}},
                                                      {"sign.obj", {}},
                                                      {"paths/sign.mtl", "sign.obj"}};

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding) {
    return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
}

QMap<QString, QByteArray> waysToSave(const QString& text) {
    const auto changed = [&](const QString& before, const QString& after) {
        return QString(text).replace(before, after);
    };
    const QString windows = changed("\n", "\r\n");
    const bool isJson = text.startsWith(u'{');
    return {{"byte-order mark", encoded(text, QStringConverter::Utf8)},
            {"CRLF", windows.toUtf8()},
            {"UTF-16", encoded(windows, QStringConverter::Utf16LE)},
            {"UTF-16, big end first", encoded(text, QStringConverter::Utf16BE)},
            {"stray spaces", changed("\n", " \t\n\n  ").toUtf8()},
            {"no last line end", text.trimmed().toUtf8()},
            {"Windows paths", changed("paths/", isJson ? "paths\\\\" : "paths\\").toUtf8()}};
}

}  // namespace

class SavedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyFixtureIsRead() {
        for (const QFileInfo& file : QDir(sourcePath("tests/fixtures")).entryInfoList(QDir::Files))
            QVERIFY2(wasRead(useFile(file.filePath())), qPrintable(useFile(file.filePath())));
    }

    void textReadsTheSameHoweverItIsSaved() {
        for (const auto& [name, through] : textFiles) {
            const Scratch files;
            files.takeFixtures();
            const QString opened = files.path(through.isEmpty() ? name : through);
            const QString clean = useFile(opened);
            const QMap<QString, QByteArray> ways = waysToSave(files.read(name));
            for (const auto& [way, bytes] : ways.asKeyValueRange()) {
                files.write(name, bytes);
                const QString result = useFile(opened);
                QVERIFY2(result == clean, qPrintable(name + ", " + way + ": " + result));
            }
        }
    }

    void aLegacyEncodingIsNamed() {
        for (const char* name : {"paths.xml", "paths.wfc", "paths.tmx", "endless.tmj"}) {
            const Scratch files;
            files.takeFixtures();
            // The same words in code page 949.
            files.write(
                name,
                files.read(name).replace("굽이", "\xB1\xC1\xC0\xCC").replace("땅", "\xB6\xA5"));
            VERIFY_CONTAINS(useFile(files.path(name)), "UTF-8");
        }
    }

    void namesAndLocalesMakeNoDifference() {
        const Scratch files;
        files.takeFixtures("plain");
        files.takeFixtures("내 지도 (2)");
        for (const QFileInfo& file : QDir(files.path("plain")).entryInfoList(QDir::Files)) {
            const QString clean = useFile(file.filePath());
            const QString name = QStringList{"xml", "tres"}.contains(file.suffix())
                                     ? file.baseName()
                                     : "새 " + file.baseName();
            const QString other =
                files.write("내 지도 (2)/" + name + u'.' + file.suffix().toUpper(),
                            files.read(file.filePath()));
            QLocale::setDefault(QLocale(QLocale::German));
            const QString result = useFile(other);
            QLocale::setDefault(QLocale::c());
            QVERIFY2(result == clean, qPrintable(other + ": " + result));
        }
    }

    void paletteGreyAndDeepPicturesAreThePlainOne() {
        const Scratch files;
        QImage plain(6, 6, QImage::Format_ARGB32);
        for (int i = 0; i < 36; ++i)
            plain.setPixel(i % 6, i / 6, QColor(i * 7, i * 7, i * 7).rgb());
        QImage palette(plain.size(), QImage::Format_Indexed8);
        QImage grey(plain.size(), QImage::Format_Grayscale8);
        QImage deepGrey(plain.size(), QImage::Format_Grayscale16);
        for (int i = 0; i < 36; ++i) {
            palette.setColor(i, plain.pixel(i % 6, i / 6));
            palette.setPixel(i % 6, i / 6, i);
            grey.scanLine(i / 6)[i % 6] = uchar(i * 7);
            reinterpret_cast<quint16*>(deepGrey.scanLine(i / 6))[i % 6] = quint16(i * 7 * 257);
        }
        for (const QImage& picture :
             {palette, grey, deepGrey, plain.convertToFormat(QImage::Format_RGBA64),
              plain.convertToFormat(QImage::Format_RGB888)})
            QVERIFY2(readPicture(files.write("a.png", picture)) == plain,
                     qPrintable(QString::number(picture.format())));
    }
};

REGISTER_TEST(SavedFilesTest)
#include "saved_files_test.moc"
