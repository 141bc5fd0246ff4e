// Sources, options, formats and edits, combined at random. Pins and goals are taken from a map that
// exists, so "impossible" is known to be false. TILEWAVE_MONKEY_SEED chooses another run.
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <tilewave/runtime.h>

#include "core/project/project_file.h"
#include "core/sources/loading/load_source.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

/// A map JSON, read with none of the program's code.
struct WrittenMap {
    explicit WrittenMap(const QByteArray& json) {
        const QJsonObject root = QJsonDocument::fromJson(json).object();
        size = {root["width"].toInt(), root["height"].toInt(), root["depth"].toInt(1)};
        wrap = root["wrap"].toString();
        for (const auto& tile : root["tiles"].toArray())
            tiles.push_back({tile[u"name"].toString().toStdString(), tile[u"variant"].toInt()});
        flatten(root["cells"]);
    }

    void flatten(const QJsonValue& value) {
        if (!value.isArray()) return cells.push_back(value.toInt());
        for (const auto& item : value.toArray()) flatten(item);
    }

    int at(Point cell) const {
        return cells.at((cell.z * size.height + cell.y) * size.width + cell.x);
    }
    QString nameAt(Point cell) const { return QString::fromStdString(tiles.at(at(cell)).name); }

    std::optional<Point> beside(Point cell, Direction side) const {
        Point next = cell + stepTowards(side);
        if (wrap.contains(u'x')) next.x = (next.x + size.width) % size.width;
        if (wrap.contains(u'y')) next.y = (next.y + size.height) % size.height;
        return size.contains(next) ? std::optional(next) : std::nullopt;
    }

    int countOf(const QString& name) const {
        int count = 0;
        forEachPoint(size, [&](Point cell) { count += int(nameAt(cell) == name); });
        return count;
    }

    /// The cells of the same name that the cell is joined to, itself first.
    std::vector<Point> regionOf(Point start) const {
        std::vector<Point> region = {start};
        for (std::size_t i = 0; i < region.size(); ++i)
            for (const Direction side : cubeSides)
                if (const auto next = beside(region[i], side);
                    next && nameAt(*next) == nameAt(start) &&
                    std::ranges::count(region, *next) == 0)
                    region.push_back(*next);
        return region;
    }

    /// Cells that have been cleared go with anything.
    bool keepsTo(const Model& model) const {
        const auto stateOf = [&](Point cell) {
            return stateAt(std::ranges::find(model.tiles, tiles.at(at(cell))) -
                           model.tiles.begin());
        };
        bool isLegal = true;
        forEachPoint(size, [&](Point cell) {
            for (const Direction side : model.rules.directions())
                if (const auto next = beside(cell, side); next && at(cell) >= 0 && at(*next) >= 0)
                    isLegal = isLegal && model.rules.allows(stateOf(cell), side, stateOf(*next));
        });
        return isLegal;
    }

    Extent size;
    QString wrap;
    std::vector<Tile> tiles;
    std::vector<int> cells;
};

/// An option, and what a map made with it must have.
struct Wish {
    QString option;
    std::function<bool(const WrittenMap&)> holdsIn;
};

Wish wishFrom(const WrittenMap& map, Random& random) {
    const Point cell = map.size.pointOf(Cell(random.below(map.size.cellCount())));
    const QString name = map.nameAt(cell);
    const auto textOf = [&](Point point) {
        return QString("%1,%2").arg(point.x).arg(point.y) +
               (map.size.depth > 1 ? QString(",%1").arg(point.z) : "");
    };
    const std::vector<Point> region = map.regionOf(cell);
    const int count = map.countOf(name);
    const auto kind = random.below(6);
    if (kind == 0)
        return {QString("--count \"%1=%2..%3\"").arg(name).arg(count / 2).arg(count + 4),
                [=](const WrittenMap& made) {
                    return made.countOf(name) >= count / 2 && made.countOf(name) <= count + 4;
                }};
    if (kind == 1 && region.size() > 1)
        return {QString("--route \"%1:%2=%3\"").arg(textOf(cell), textOf(region.back()), name),
                [=](const WrittenMap& made) {
                    return made.nameAt(cell) == name &&
                           std::ranges::count(made.regionOf(cell), region.back()) == 1;
                }};
    if (kind == 2 && std::ssize(region) == count)
        return {QString("--connect \"%1\" --pin \"%2=%1\"").arg(name, textOf(cell)),
                [=](const WrittenMap& made) {
                    return made.nameAt(cell) == name &&
                           std::ssize(made.regionOf(cell)) == made.countOf(name);
                }};
    return {QString("--pin \"%1=%2\"").arg(textOf(cell), name),
            [=](const WrittenMap& made) { return made.nameAt(cell) == name; }};
}

QString anyOf(const QStringList& choices, Random& random) {
    return choices[qsizetype(random.below(choices.size()))];
}

std::vector<int> numbersInCsv(const QByteArray& text) {
    std::vector<int> numbers;
    for (const QByteArray& field : text.trimmed().replace('\n', ',').split(','))
        numbers.push_back(field.toInt());
    return numbers;
}

}  // namespace

class CombinationsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { files_.takeFixtures(); }
    void cleanupTestCase() {
        QVERIFY2(gaveUp_ * 5 <= rounds_, qPrintable(QString::number(gaveUp_) + " runs gave up"));
    }

    void everyPromiseHolds_data() {
        QTest::addColumn<int>("seed");
        for (int round = 0; round < 60; ++round)
            QTest::addRow("%d", round)
                << 1000 * qEnvironmentVariableIntValue("TILEWAVE_MONKEY_SEED") + round;
    }

    void everyPromiseHolds() {
        QFETCH(const int, seed);
        Random random(seed);
        const QString source = anyOf({"island", "pipes", "circuit", "rivers", "paths.xml",
                                      "paths.wfc", "kingdom.tsx", "town"},
                                     random);
        const bool isFlat = source != u"town";
        const int width = 6 + 2 * int(random.below(6));
        QString request = "generate " + source +
                          QString(isFlat ? " --size %1x%2" : " --size %1x%2x3")
                              .arg(width)
                              .arg(4 + 2 * random.below(4));
        if (isFlat) request += anyOf({"", "", " --wrap x", " --wrap xy"}, random);
        QCOMPARE(files_.run(request + " --seed 1 -o known.json").errors, "");

        const WrittenMap known(files_.read("known.json"));
        std::vector<Wish> wishes;
        for (auto left = 1 + random.below(4); left > 0; --left)
            request += u' ' + wishes.emplace_back(wishFrom(known, random)).option;
        request += " --seed " + QString::number(2 + random.below(1000));
        request +=
            anyOf({"", "", " --order entropy", " --order fewest", " --order scanline"}, random);
        request += anyOf({"", "", " --coherence 4", " --guide none"}, random);
        const Ran ran = files_.run(request + " -o m.json -o m.csv -o m.tilewave -o m.twrules" +
                                   (isFlat ? " -o m.tmx" : " -o m.glb"));
        QVERIFY2(ran.exit == 0 || ran.exit == 4, qPrintable(request + u'\n' + ran.errors));
        ++rounds_;
        gaveUp_ += int(ran.exit == 4);
        if (ran.exit == 4) return;

        const WrittenMap made(files_.read("m.json"));
        const Model model =
            loadSource(requestFor(source.contains(u'.') ? files_.path(source) : source),
                       unwatched())
                .model;
        QVERIFY2(std::ranges::min(made.cells) >= 0 && made.keepsTo(model), qPrintable(request));
        for (const Wish& wish : wishes)
            QVERIFY2(wish.holdsIn(made), qPrintable(wish.option + " in " + request));
        requireOneMapEverywhere(request, made);
        if (isFlat) {
            QVERIFY(numbersInCsv(files_.read("m.csv")) == made.cells);
            QCOMPARE(files_.run("check m.tmx --from " + source).errors, "");
        }
        requireEditsToSurvive(random);
    }

private:
    /// On one thread, from the project, and in a game.
    void requireOneMapEverywhere(const QString& request, const WrittenMap& made) {
        for (const QString& words : {request + " --threads 1", QString("export m.tilewave")}) {
            QFile::remove(files_.path("again.json"));
            files_.run(words + " -o again.json");
            QVERIFY2(files_.read("again.json") == files_.read("m.json"), qPrintable(words));
        }
        const runtime::Map inGame =
            runtime::Rules::load(files_.path("m.twrules").toStdString()).generate();
        QVERIFY2(std::ranges::equal(inGame.cells, made.cells), qPrintable(request));
    }

    void requireEditsToSurvive(Random& random) {
        Generator generator = loadGenerator(files_.path("m.tilewave"), unwatched());
        for (int edits = 0; edits < 3; ++edits) generator = randomlyEdited(generator, random);
        saveProject(files_.path("edited.tilewave"), Project(generator), unwatched());
        QCOMPARE(files_.run("export edited.tilewave -o edited.json").errors, "");
        const WrittenMap edited(files_.read("edited.json"));
        QVERIFY(generator.isDrawn() || edited.keepsTo(*generator.model));
        const TileMap tiles = generator.map.toGrid();
        const auto numberOf = [](TileId tile) { return tile == TileId::None ? -1 : int(tile); };
        QVERIFY(std::ranges::equal(tiles.values(), edited.cells, {}, numberOf));
    }

    Scratch files_;
    int rounds_ = 0;
    int gaveUp_ = 0;
};

REGISTER_TEST(CombinationsTest)
#include "combinations_test.moc"
