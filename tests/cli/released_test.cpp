// What release 0.1 wrote for a command is what every later release writes. The commands and their
// results are in tests/fixtures/released/cases.txt, which also says how to add one.
#include <QCryptographicHash>
#include <QDir>
#include <QImage>

#include <tilewave/runtime.h>

#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

QString fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(10);
}

/// A picture's size and pixels, which do not depend on how it was compressed.
QByteArray decodedPicture(const QString& path) {
    const QImage picture = QImage(path).convertToFormat(QImage::Format_RGBA8888);
    return QByteArray::number(picture.width()) + 'x' + QByteArray::number(picture.height()) +
           QByteArray(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
}

}  // namespace

class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { files_.takeFixtures(); }

    void aCommandGivesWhatItGave_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("recorded");
        QStringList lines =
            QString(files_.read("released/cases.txt")).split(u'\n', Qt::SkipEmptyParts);
        lines.removeIf([](const QString& line) { return line.startsWith(u'#'); });
        QVERIFY(!lines.isEmpty());
        for (qsizetype i = 0; i < lines.size(); i += 2) {
            const QString recorded = lines.value(i + 1).trimmed();
            QVERIFY2(recorded.startsWith(u"exit="), qPrintable(lines[i] + " has no result."));
            QTest::newRow(qPrintable(lines[i])) << lines[i] << recorded;
        }
    }

    void aCommandGivesWhatItGave() {
        QFETCH(const QString, command);
        QFETCH(const QString, recorded);
        const Ran ran = files_.runShell(
            "tilewave() { command \"${TILEWAVE_RELEASED:-tilewave}\" \"$@\"; }; "
            "cd released; rm -rf out; mkdir out; tilewave " +
            command);
        const QString result = resultOf(ran);
        QVERIFY2(result == recorded,
                 qPrintable("\n  gave: " + result + "\n  want: " + recorded + '\n' + ran.errors));
    }

    void storedRulesGiveAGameTheMapThatTheyGave_data() {
        QTest::addColumn<QString>("recorded");
        QTest::newRow("wishes-v1.twrules") << "46e11f5d5f";
        QTest::newRow("sample-v1.twrules") << "8a59a4fc4d";
        QTest::newRow("kit-v1.twrules") << "b82e2dfbb2";
    }

    /// The fingerprints are of what tests/consumer/game.cpp printed for seed 77 under release 0.1.
    void storedRulesGiveAGameTheMapThatTheyGave() {
        QFETCH(const QString, recorded);
        const runtime::Map map =
            runtime::Rules::load(files_.path(QTest::currentDataTag()).toStdString())
                .generate({.seed = 77});
        QByteArray rows;
        for (std::size_t i = 0; i < map.cells.size(); ++i)
            rows += QByteArray::number(map.cells[i]) + ((i + 1) % map.size.width == 0 ? '\n' : ',');
        QCOMPARE(fingerprintOf(rows), recorded);
    }

private:
    /// The exit code, then a fingerprint of standard output and of each file in `out`. Projects
    /// are left out, since a later release may write a later version.
    QString resultOf(const Ran& ran) const {
        QStringList parts("exit=" + QString::number(ran.exit));
        if (!ran.output.isEmpty()) parts << "stdout=" + fingerprintOf(ran.output.toUtf8());
        const QDir out(files_.path("released/out"));
        for (const QString& name : out.entryList(QDir::Files | QDir::Hidden, QDir::Name)) {
            if (name.endsWith(u".tilewave")) continue;
            const QString path = out.filePath(name);
            const bool isPicture = name.endsWith(u".png");
            parts << name + '=' +
                         fingerprintOf(isPicture ? decodedPicture(path) : files_.read(path));
        }
        return parts.join(u' ');
    }

    Scratch files_;
};

REGISTER_TEST(ReleasedTest)
#include "released_test.moc"
