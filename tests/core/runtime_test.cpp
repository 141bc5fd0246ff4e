#include <QTest>

#include <tilewave/runtime.h>
#include <tilewave/tilewave.h>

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
                                             {"quads-v4", "quads-v4"},
                                             {"world-v5", "world-v4"}}) {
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

    void aChunkIsMendedAndStillJoinsItsNeighbours() {
        Generator generator(loadSource(requestFor("island"), unwatched()));
        const runtime::Rules rules = compiledFrom(generator);
        runtime::Request request{.at = {{-3000, 41}}};
        const runtime::Map chunk = rules.generate(request);
        generator.settings.world = Point{-3000, 41};
        QVERIFY(isTheEditors(chunk, generator));

        const std::uint16_t other = (chunk.at(15, 9) + 3) % 6;
        request.pins = {{15, 9, 0, rules.tiles()[other].name}};
        const runtime::Map mended = rules.mend(chunk, request);
        QCOMPARE(mended.at(15, 9), other);
        QVERIFY(mended.at(14, 9) != chunk.at(14, 9));
        request.pins = {{15, 1, 0, rules.tiles()[(chunk.at(15, 0) + 3) % 6].name}};
        QVERIFY(rules.mend(chunk, request).status != runtime::Status::Solved);
        request.at.reset();
        QCOMPARE(rules.mend(chunk, request).status, runtime::Status::Solved);
        VERIFY_CONTAINS(runtimeErrorOf([&] { rules.mend({}, {}); }), "Only a solved map");
    }

    void theInterfaceForCReturnsErrorsAndThrowsNone() {
        QVERIFY(tw_rules_parse("junk", 4) == nullptr);
        VERIFY_CONTAINS(tw_last_error(), "not compiled rules");
        const std::unique_ptr<tw_rules, void (*)(tw_rules*)> rules(
            tw_rules_load(qPrintable(sourcePath("tests/fixtures/design-v3.twrules"))),
            tw_rules_free);
        const std::unique_ptr<tw_request, void (*)(tw_request*)> request(tw_request_new(),
                                                                         tw_request_free);
        using Handle = std::unique_ptr<tw_map, void (*)(tw_map*)>;
        const Handle map(tw_generate(rules.get(), request.get()), tw_map_free);
        QCOMPARE(tw_map_status(map.get()), TW_SOLVED);
        QVERIFY(tw_layer_count(map.get()) > 0 && tw_layer_cells(map.get(), 0) != nullptr);
        QVERIFY(tw_object_name(map.get(), tw_object_count(map.get())) == nullptr);
        QVERIFY(tw_generate(rules.get(), nullptr) == nullptr);

        const int tile = tw_map_cells(map.get())[0];
        tw_request_pin(request.get(), 5, 5, 0, tw_tile_name(rules.get(), tile),
                       tw_tile_variant(rules.get(), tile));
        const Handle mended(tw_mend(rules.get(), map.get(), request.get()), tw_map_free);
        QCOMPARE(tw_map_cells(mended.get())[5 * tw_map_width(map.get()) + 5], tile);
        tw_request_cancel(request.get());
        QCOMPARE(tw_map_status(Handle(tw_generate(rules.get(), request.get()), tw_map_free).get()),
                 TW_CANCELLED);
        tw_request_size(request.get(), 0, 0, 0);
        QVERIFY(tw_generate(rules.get(), request.get()) == nullptr);
        VERIFY_CONTAINS(tw_last_error(), "that size");
    }

    void aLaterSectionIsSkippedUnlessItsTagIsACapital() {
        const QByteArray good = Scratch().read(sourcePath("tests/fixtures/world-v5.twrules"));
        const auto errorIn = [](const QByteArray& bytes) {
            return runtimeErrorOf([&] {
                runtime::Rules::parse(std::as_bytes(std::span(bytes.constData(), bytes.size())));
            });
        };
        QCOMPARE(errorIn(QByteArray(good).replace("\5Guide", "\4note\2hi\5Guide") + "\3end\1."),
                 "");
        VERIFY_CONTAINS(errorIn(good + "\4Note\2hi"), "newer version");
        for (qsizetype length = 0; length < good.size(); ++length)
            QVERIFY(!errorIn(good.first(length)).isEmpty());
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
        VERIFY_CONTAINS(errorIn(QByteArray(good).replace("rules\n\1", "rules\n\6")),
                        "newer version");
    }
};

REGISTER_TEST(RuntimeTest)
#include "runtime_test.moc"
