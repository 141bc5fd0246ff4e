// A tile's name stays text wherever it is written.
#include <QJsonDocument>
#include <QTest>
#include <QXmlStreamReader>

#include "core/formats/map_json/map_json.h"
#include "core/project/project_file.h"
#include "tests/support/models.h"
#include "tests/support/registry.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

const QString oddName = "../<b>\"a'&amp;]]>%1,{seed}\\ 한";

}  // namespace

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void inEveryFlatExport() {
        const Scratch files;
        files.write("in/set.xml",
                    QString("<set><tiles><tile name=\"%1\"/></tiles><neighbors><neighbor "
                            "left=\"%1\" right=\"%1\"/></neighbors></set>")
                        .arg(oddName.toHtmlEscaped())
                        .toUtf8());
        files.write("in/set/note", QByteArray());
        files.write("in/set/" + oddName + ".png", noisePicture(4, 1));
        files.write("out/note", QByteArray());
        const Ran ran = files.run(
            "generate in/set.xml --size 2x2 -o out/a.json -o out/a.tmx -o out/a.tmj -o "
            "out/a.tilewave --trace out/a.jsonl");
        QVERIFY2(ran.exit == 0, qPrintable(ran.errors));
        QCOMPARE(files.names(), QStringList());
        QCOMPARE(QDir(files.path("out")).entryList(QDir::Files),
                 QStringList({"a-tmj-tiles.png", "a-tmx-tiles.png", "a.json", "a.jsonl",
                              "a.tilewave", "a.tmj", "a.tmx", "note"}));
        QCOMPARE(readMapJson(files.path("out/a.json")).tiles.at(0).name, oddName.toStdString());
        QCOMPARE(loadGenerator(files.path("out/a.tilewave"), unwatched()).model->tiles.at(0).name,
                 oddName.toStdString());
        QCOMPARE(QJsonDocument::fromJson(
                     files.read("out/a.tmj"))["tilesets"][0]["tiles"][0]["properties"][0]["value"],
                 oddName);
        QCOMPARE(
            QJsonDocument::fromJson(files.read("out/a.jsonl").split('\n')[0])["states"][0]["tile"],
            oddName);
        QCOMPARE(QJsonDocument::fromJson(
                     files.run("rules in/set.xml --json").output.toUtf8())["tiles"][0]["name"],
                 oddName);
        QXmlStreamReader xml(files.read("out/a.tmx"));
        while (!xml.atEnd() && xml.name() != u"property") xml.readNext();
        QCOMPARE(xml.attributes().value("value"), oddName);
        VERIFY_CONTAINS(files.run("generate in/set.xml --pin 0,0=other -o a.json").errors, oddName);
    }

    void inEvery3dExport() {
        const Scratch files;
        const QString name = QString(oddName).remove(u'/').mid(2);
        files.write("kit/" + name + ".obj", objOf({{{-0.5, 0, -0.5}, {0.5, 0.1F, 0.5}}}));
        QCOMPARE(files.run("generate kit --size 1x1 -o a.gltf -o a.csv").exit, 0);
        QCOMPARE(QJsonDocument::fromJson(files.read("a.gltf"))["nodes"][0]["name"],
                 name + " 0,0,0");
        VERIFY_CONTAINS(files.read("a.csv"),
                        "0,0,0,\"" + QString(name).replace(u'"', "\"\"") + "\",0");
    }
};

REGISTER_TEST(NamesTest)
#include "names_test.moc"
