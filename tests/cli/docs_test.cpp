// Runs the commands that the manual shows, and follows its links.
#include <QRegularExpression>
#include <QTest>

#include "tests/support/models.h"
#include "tests/support/registry.h"
#include "tests/support/sheets.h"
#include "tests/support/tiled_files.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

QStringList manualPages() {
    QStringList pages(sourcePath("README.md"));
    for (const QFileInfo& page : QDir(sourcePath("docs")).entryInfoList({"*.md"}))
        pages << page.filePath();
    return pages;
}

QStringList matchesIn(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption)
             .globalMatch(text))
        found << match.captured(1);
    return found;
}

/// What the manual's reader is taken to have.
void writeReadersFiles(const Scratch& files) {
    files.write("my-tiles.png", sheetOf(pathTiles(), 4));
    files.write("mask.png", pictureOf({"....", ".##.", ".#..", "...."}));
    files.write("my.lesson", files.read(sourcePath("tests/fixtures/lesson-v1.lesson")));
    QDir().rename(writePillarKit(files), files.path("my-kit"));
    files.run("generate pipes --size 40x30 -o level.tmx -o my.tilewave");
    files.write("finished.tmx", files.read("level.tmx"));
    files.write("overworld.tsx", files.read(sourcePath("resources/projects/kingdom.tsx")));
    files.write("kingdom-tiles.png",
                files.read(sourcePath("resources/projects/kingdom-tiles.png")));
    files.run("generate overworld.tsx --size 40x30 -o land.tmx");
    writeHut(files, "overworld.tsx");
    for (const auto& [name, fixture] : {std::pair("town.tscn", "tscn"),
                                        {"village.tres", "tres"},
                                        {"terrain.tres", "tres"},
                                        {"world.ldtk", "ldtk"},
                                        {"village.png", "png"}})
        files.write(name, files.read(sourcePath("tests/fixtures/village.") + fixture));
}

}  // namespace

class DocsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandSucceeds() {
        const Scratch readers;
        const QString ci = readers.read(sourcePath(".ci/run")) +
                           readers.read(sourcePath("packaging/check-install"));
        int commands = 0;
        for (const QString& page : manualPages()) {
            const Scratch files;
            writeReadersFiles(files);
            for (const QString& line : matchesIn(files.read(page), "```sh\n(.*?)```")
                                           .join(QString())
                                           .remove("\\\n")
                                           .split(u'\n', Qt::SkipEmptyParts)) {
                ++commands;
                // Those that build or install would start this test again, so CI runs them itself.
                if (!line.startsWith(u"tilewave ")) {
                    VERIFY_CONTAINS(
                        ci, line.section(u'#', 0, 0).remove("sudo ").trimmed().section(u' ', 0, 1));
                    continue;
                }
                const Ran ran = files.runShell(line);
                QVERIFY2(ran.exit == 0, qPrintable(line + ": " + ran.errors));
            }
        }
        QVERIFY(commands > 15);
    }

    void everyOptionIsInTheReferenceAndNoOther() {
        const Scratch files;
        const auto optionsIn = [](const QString& text) {
            const QStringList found = matchesIn(text, "(?<![-\\w])--([a-z][a-z-]+)");
            return QSet(found.begin(), found.end()) - QSet<QString>{"help", "output", "version"};
        };
        const QSet<QString> real = optionsIn(files.run("manual").output.replace("\\-", "-"));
        const QSet<QString> listed = optionsIn(files.read(sourcePath("docs/command-line.md")));
        QVERIFY(real.size() > 50);
        QCOMPARE(((real - listed) + (listed - real)).values().join(u' '), "");
    }

    void everyLinkLeadsSomewhere() {
        const Scratch files;
        for (const QString& page : manualPages()) {
            for (const QString& link : matchesIn(files.read(page), "\\]\\((?!https:)(.+?)\\)")) {
                const QString path = link.startsWith(u'#')
                                         ? page
                                         : QFileInfo(page).dir().filePath(link.section(u'#', 0, 0));
                const QString headings = matchesIn(files.read(path), "\n#+ (.*?)\n")
                                             .join(u'|')
                                             .toLower()
                                             .replace(u' ', u'-')
                                             .remove(u'.');
                // The manual is installed without the sources.
                QVERIFY2(QFileInfo::exists(path) && !link.startsWith(u"../") &&
                             (!link.contains(u'#') ||
                              headings.split(u'|').contains(link.section(u'#', 1))),
                         qPrintable(page + ": " + link));
            }
        }
    }
};

REGISTER_TEST(DocsTest)
#include "docs_test.moc"
