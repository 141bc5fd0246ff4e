#include "core/engine/generation/generation.h"
#include "core/explain/findings.h"
#include "core/files/pixels.h"
#include "core/project/project_file.h"
#include "core/sources/loading/load_source.h"
#include "core/sources/sheets/grid_guess.h"
#include "core/sources/sheets/recipe_edits.h"
#include "tests/support/projects.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/sheets.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

Recipe recipeOf(const Scratch& files, const QImage& sheet, int size = pathTileSize) {
    return recipeOfSheet({files.write("sheet.png", sheet), size}, unwatched());
}

SourceRequest requestOf(const Recipe& recipe) {
    return {.location = recipe.sheets.front().path, .recipe = recipe};
}

Source compiled(const Recipe& recipe) {
    return loadSource(requestOf(recipe), unwatched());
}

/// Whether exactly the pairs whose paths meet are allowed.
bool joinsPaths(const Model& model) {
    bool right = model.tiles.size() == 16;
    forEachPoint({16, 16}, [&](Point pair) {
        const int a = pathMaskOf(model.tiles.at(pair.x).name);
        const int b = pathMaskOf(model.tiles.at(pair.y).name);
        right = right &&
                model.rules.allows(stateAt(pair.x), Direction::East, stateAt(pair.y)) ==
                    ((a >> 1 & 1) == (b >> 3 & 1)) &&
                model.rules.allows(stateAt(pair.x), Direction::South, stateAt(pair.y)) ==
                    ((a >> 2 & 1) == (b & 1));
    });
    return right;
}

}  // namespace

class RecipeTest : public QObject {
    Q_OBJECT

private slots:
    void theGridAndTheKeyAreProposed() {
        for (const auto& [margin, spacing] : {std::pair(0, 0), {0, 1}, {1, 2}, {3, 1}, {2, 2}}) {
            const SheetCut cut = likelyCut(sheetOf(pathTiles(), 4, margin, spacing), {});
            QCOMPARE(QList({cut.tileSize, cut.margin, cut.spacing}),
                     QList({pathTileSize, margin, spacing}));
            QCOMPARE(cut.key.has_value(), spacing > 0);
        }
    }

    void theToleranceIsFoundForNoisyArt() {
        const Scratch files;
        for (const int noise : {0, 8, 30}) {
            const Source source = compiled(recipeOf(files, sheetOf(pathTiles(noise), 4)));
            QVERIFY(source.borders->proposal.hasGap && source.warnings.isEmpty());
            QVERIFY(findingsOn(source.model, unwatched()).empty());
            QVERIFY(joinsPaths(source.model));
        }
        const Source few = compiled(
            recipeOf(files, sheetOf({pathTile(6, 8), pathTile(12, 8), pathTile(2, 8)}, 3)));
        QVERIFY(few.borders->proposal.hasGap &&
                few.model.rules.allows(stateAt(0), Direction::East, stateAt(1)));
        VERIFY_CONTAINS(compiled(recipeOf(files, noisePicture(64, 1))).warnings.value(0),
                        "label their sides");
    }

    void aLopsidedTileFitsItselfAndNotItsHalfTurn() {
        const Scratch files;
        Recipe recipe = recipeOf(files, pictureOf({"..", "##"}), 2);
        QCOMPARE(compiled(recipe).model.tiles.size(), 1U);
        recipe.tiles.front().turns = recipe.tiles.front().mirrors = true;
        const Model model = compiled(recipe).model;
        QCOMPARE(model.tiles.size(), 4U);
        QVERIFY(model.rules.allows(stateAt(0), Direction::East, stateAt(0)));
        QVERIFY(!model.rules.allows(stateAt(0), Direction::East, stateAt(2)));
    }

    void aWidenedSheetMovesNothing() {
        const Scratch files;
        const QList<QImage> four = {pathTile(0), pathTile(10), pathTile(5), pathTile(15)};
        Recipe recipe = recipeOf(files, sheetOf(four, 2));
        recipe.tiles[2].marks = marksOf(MaskKind::Sides, 5, 'B', 'A');
        Generator before = solvedGenerator(requestOf(recipe));
        before.ruleEdits.setWeight(before.source->model, stateAt(3), 7);
        saveProject(files.path("p.tilewave"), Project(before), unwatched());

        files.write("sheet.png",
                    sheetOf({four[0], four[1], pathTile(3), four[2], four[3], pathTile(6)}, 3));
        const Generator after = loadGenerator(files.path("p.tilewave"), unwatched());
        QVERIFY(!after.source->isOutdated && after.map == before.map &&
                after.source->labels == before.source->labels);
        QCOMPARE(after.model->rules.givenWeight(stateAt(3)), 7);
        for (int i = 0; i < 4; ++i)
            QCOMPARE(after.art()->draw(tileAt(i), 0, pathTileSize), four[i]);
    }

    void aLayoutGivesRulesWherePixelsCannot() {
        const Scratch files;
        Recipe recipe = recipeOf(files, noisePicture(64, 2));
        addBlock(recipe, SheetPicture(recipe.sheets.front(), 0, unwatched()),
                 {layoutNamed("edge-4x4")});
        const Generator generator(compiled(recipe));
        QVERIFY(joinsPaths(*generator.model));
        QCOMPARE(originOf(generator, stateAt(1), Direction::East, stateAt(2)), "a layout");
    }

    void examplesAddUpAndBringTheirOwnTiles() {
        const Scratch files;
        const QImage grass = pathTile(0);
        const QImage road = pathTile(10);
        Recipe recipe = recipeOfScreenshot(
            {files.write("one.png", sheetOf({grass, grass, grass, road, road, road}, 3)),
             pathTileSize},
            unwatched());
        QVERIFY(compiled(recipe).model.example.isForPatches);
        recipe.patternSize = 2;
        QCOMPARE(compiled(recipe).model.rules.stateCount(), 1U);
        QCOMPARE(compiled(recipe).model.rules.givenWeight(stateAt(0)), 2);
        addScreenshot(recipe,
                      {files.write("two.png", sheetOf({road, pathTile(8), grass, grass}, 2))},
                      unwatched());
        recipe.patternSize = 1;
        const Model model = compiled(recipe).model;
        QCOMPARE(model.tiles.back().name, "2:1,0");
        QCOMPARE(model.rules.givenWeight(stateAt(0)), 5);
        QVERIFY(model.rules.allows(stateAt(0), Direction::South, stateAt(1)) &&
                model.rules.allows(stateAt(1), Direction::South, stateAt(0)));
        QVERIFY(!model.rules.allows(stateAt(1), Direction::East, stateAt(0)));
    }

    void emptyCellsTeachOnlyAsTheEmptyTile() {
        const Scratch files;
        const QImage ground = pathTile(0);
        Recipe recipe = recipeOfScreenshot(
            {files.write("side.png", sheetOf({ground, {}, ground, ground}, 2)), pathTileSize},
            unwatched());
        recipe.patternSize = 2;
        VERIFY_CONTAINS(errorOf([&] { compiled(recipe); }), "no whole 2 x 2 pattern");
        recipe.noteOn(emptyTileName).isUsed = true;
        const Model model = compiled(recipe).model;
        QCOMPARE(model.rules.stateCount(), 1U);
        QCOMPARE(model.tiles[index(model.tileOf(stateAt(0), {1, 0}))].name, emptyTileName);
    }

    void aFolderIsASheet() {
        const Scratch files;
        files.write("tiles/grass.PNG", pathTile(0));
        files.write("tiles/길 1.png", pathTile(10));
        files.write("tiles/empty.png", transparent(pathTileSize, pathTileSize));
        files.write("tiles/notes.txt", QByteArray("none"));
        const Recipe recipe = recipeOfSheet({files.path("tiles"), 1}, unwatched());
        QVERIFY(compiled(recipe).model.tiles == (std::vector<Tile>{{"grass"}, {"길 1"}}));
        files.write("tiles/large.png", noisePicture(20, 1));
        VERIFY_CONTAINS(errorOf([&] { compiled(recipe); }), "large.png: The picture is 20 x 20");
    }

    void everyPartOfARequestIsStored() {
        const Scratch files;
        Recipe recipe = recipeOfSheet({files.write("art/s.png", sheetOf(pathTiles(), 4, 1, 2)),
                                       pathTileSize, 1, 2, 0xffff00ff},
                                      unwatched());
        addBlock(recipe, SheetPicture(recipe.sheets.front(), 0, unwatched()),
                 {layoutNamed("edge-4x4"), {}, 'C', 'D'});
        addScreenshot(
            recipe,
            {files.write("shot.png",
                         sheetOf({pathTile(0), pathTile(0), pathTile(0), pathTile(0, 9)}, 2))},
            unwatched());
        recipe.tiles[5].turns = true;
        recipe.tiles[6].marks[1] = 'H';
        recipe.tolerance = 123;
        recipe.specialPairs = {{'C', 'H'}};
        std::vector<OwnTerrain> ladder = islandTerrains();
        ladder.push_back({{"snow <&>", 0.3}, 0xffffffff});
        for (const SourceRequest& request :
             {requestOf(recipe),
              SourceRequest{
                  .location = "mine",
                  .ladder = ladder,
                  .pictures = {{"sand", files.write("art/sand.png", noisePicture(8, 1))}}},
              requestFor("streets")}) {
            const Project project = solvedProject(request);
            saveProject(files.path("p.tilewave"), project, unwatched());
            const Project loaded = loadProject(files.path("p.tilewave"), unwatched());
            QVERIFY(generatorOf(loaded).source->request == request);
            QCOMPARE(contentOf(loaded), contentOf(project));
        }
    }

    void theFirstFormatOfARecipeOpens() {
        const Generator generator =
            loadGenerator(sourcePath("tests/fixtures/recipe-v1.tilewave"), unwatched());
        VERIFY_CONTAINS(generator.source->missingArt, "sheet.png");
        const Recipe& recipe = *generator.source->request.recipe;
        QVERIFY(recipe.blocks.size() == 1 && recipe.examples.size() == 1 && recipe.tolerance == 25);
        QVERIFY(verify(*generator.model, generator.map.toGrid(), {generator.map.extent(), {}},
                       unwatched())
                    .legal());
    }

    void everyBuiltInSourceIsSoundAndFinishes() {
        for (const QString& name : builtInNames()) {
            const Source source = loadBuiltIn(name);
            QVERIFY2(findingsOn(source.model, unwatched()).empty(), qPrintable(name));
            Settings settings = source.defaults;
            for (settings.seed = 1; settings.seed <= 5; ++settings.seed)
                QVERIFY(generate(source.model, settings, unwatched()).finished());
        }
    }
};

REGISTER_TEST(RecipeTest)
#include "recipe_test.moc"
