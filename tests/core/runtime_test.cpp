#include <QTest>

#include <tilewave/runtime.h>

#include "core/engine/generation/generation.h"
#include "core/project/project_file.h"
#include "core/runtime/compiled_rules.h"
#include "core/sources/loading/load_source.h"
#include "tests/support/random_edits.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

using namespace tilewave;
using namespace tilewave::test;

namespace {

runtime::Rules compiledFrom(const Generator& generator) {
    const std::string bytes = encodeRules(*generator.model, generator.settings);
    return runtime::Rules::parse(std::as_bytes(std::span(bytes)));
}

bool isTheEditors(const runtime::Map& map, const Generator& generator) {
    const MapResult own = generate(*generator.model, generator.settings, unwatched());
    return own.finished() ? std::ranges::equal(map.cells, own.map.values(), {}, tileAt)
                          : map.status != runtime::Status::Solved;
}

QString runtimeErrorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const runtime::Error& error) {
        return error.what();
    }
    return {};
}

}  // namespace

class RuntimeTest : public QObject {
    Q_OBJECT

private slots:
    void aGameGetsTheEditorsMap() {
        Random random(3);
        for (const char* source : {"island", "rivers", "atolls"}) {
            Generator generator = solvedGenerator(requestFor(source));
            for (int i = 0; i < 25; ++i) {
                generator = randomlyEdited(generator, random);
                QVERIFY(isTheEditors(compiledFrom(generator).generate(), generator));
            }
        }
    }

    void everyFormatOpensWhole() {
        for (const auto& [rules, project] : {std::pair("wishes-v1", "wishes-v2"),
                                             {"kit-v1", "kit-v3"},
                                             {"village-v2", "village-v4"},
                                             {"design-v3", "design-v4"},
                                             {"hexagons-v4", "hexagons-v4"},
                                             {"quads-v4", "quads-v4"}}) {
            const runtime::Map map =
                runtime::Rules::load(
                    sourcePath("tests/fixtures/%1.twrules").arg(rules).toStdString())
                    .generate();
            QCOMPARE(map.status, runtime::Status::Solved);
            QVERIFY(isTheEditors(
                map,
                loadGenerator(sourcePath("tests/fixtures/%1.tilewave").arg(project), unwatched())));
        }
    }

    void aRequestChangesSizeSeedAndPins() {
        const runtime::Rules town =
            compiledFrom(Generator(loadSource(requestFor("town"), unwatched())));
        const runtime::Map map = town.generate(
            {.seed = 5, .size = {{4, 3, 5}}, .pins = {{1, 2, 3, "tower-spire"}}, .threads = 1});
        QCOMPARE(map.cells.size(), 60U);
        QCOMPARE(town.tiles()[map.at(1, 2, 0)].name, "tower-base");
        QCOMPARE(town.generate({.pins = {{0, 0, 0, "empty"}}}).status, runtime::Status::Impossible);
        QCOMPARE(town.generate({.budget = 3}).status, runtime::Status::GaveUp);
        const runtime::Progress progress;
        progress.cancel();
        QCOMPARE(town.generate({}, progress).status, runtime::Status::Cancelled);
        VERIFY_CONTAINS(runtimeErrorOf([&] { town.generate({.pins = {{0, 0, 0, "moat"}}}); }),
                        "moat");
        VERIFY_CONTAINS(runtimeErrorOf([&] { town.generate({.size = {{9000, 9000, 9}}}); }),
                        "that size");
    }

    void damageIsRefused() {
        const Scratch files;
        const QByteArray good = files.read(sourcePath("tests/fixtures/wishes-v1.twrules"));
        const auto errorIn = [&](const QByteArray& bytes) {
            return runtimeErrorOf(
                [&] { runtime::Rules::load(files.write("a.twrules", bytes).toStdString()); });
        };
        for (qsizetype length = 0; length < good.size(); ++length)
            VERIFY_CONTAINS(errorIn(good.first(length)), "a.twrules: The");
        const QByteArray withExample = files.read(sourcePath("tests/fixtures/village-v2.twrules"));
        for (qsizetype length = 0; length < withExample.size(); length += 7)
            VERIFY_CONTAINS(errorIn(withExample.first(length)), "a.twrules: The");
        const QByteArray withDesign = files.read(sourcePath("tests/fixtures/design-v3.twrules"));
        for (qsizetype length = 0; length < withDesign.size(); length += 23)
            VERIFY_CONTAINS(errorIn(withDesign.first(length)), "a.twrules: The");
        VERIFY_CONTAINS(errorIn(QByteArray(good).replace("rules\n\1", "rules\n\5")),
                        "newer version");
    }
};

REGISTER_TEST(RuntimeTest)
#include "runtime_test.moc"
