#include "tests/support/tiled_files.h"

#include <QProcess>
#include <QtEndian>

#include "core/document/tiled_link.h"
#include "core/export/exporting.h"
#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/formats/map_files/map_files.h"
#include "core/formats/tiled/compression.h"

namespace tilewave::test {
namespace {

void runTiledTool(const QString& program, const QStringList& arguments) {
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("HOME", home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed, or is not installed: %s", qPrintable(program),
               process.readAllStandardError().constData());
}

}  // namespace

QImage drawnByTiled(const QString& map, const QStringList& hidden) {
    const Scratch files;
    QStringList arguments("--no-smoothing");
    for (const QString& layer : hidden) arguments << "--hide-layer" << layer;
    runTiledTool("tmxrasterizer", arguments << map << files.path("map.png"));
    return readPicture(files.path("map.png"));
}

QImage drawnByUs(const Project& project) {
    const Scratch files;
    Job job;
    exportProject({files.path("map.png")}, {project}, job);
    return readPicture(files.path("map.png"));
}

int differenceOf(const QImage& a, const QImage& b) {
    if (a.size() != b.size()) return 256;
    int most = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        most = std::max(most, std::abs(a.constBits()[i] - b.constBits()[i]));
    return most;
}

QString convertedByTiled(const QString& from, const QString& to) {
    const QString suffix = QFileInfo(to).suffix();
    runTiledTool("tiled", {suffix.startsWith(u"ts") ? "--export-tileset" : "--export-map",
                           suffix.endsWith(u'j') ? "json" : suffix, from, to});
    return to;
}

Project levelAt(const QString& path) {
    Job job;
    return projectOf(readMapFile({path}, job));
}

std::vector<GidCells> gidsOf(const Project& project) {
    std::vector<GidCells> cells;
    for (const Layer& layer : project.layers)
        if (layer.gids) cells.insert(cells.begin(), *layer.gids);
    return cells;
}

QString cellsText(const QString& coding, const std::vector<Gid>& gids, int width) {
    QString text = "\n";
    QByteArray bytes;
    for (std::size_t i = 0; i < gids.size(); ++i) {
        text += coding == u"xml" ? QString("<tile gid=\"%1\"/>").arg(gids[i])
                                 : QString::number(gids[i]) + (i + 1 < gids.size() ? "," : "");
        if ((i + 1) % width == 0) text += u'\n';
        const Gid little = qToLittleEndian(gids[i]);
        bytes.append(reinterpret_cast<const char*>(&little), sizeof little);
    }
    if (coding == u"csv" || coding == u"xml") return text;
    if (coding != u"base64")
        bytes = coding == u"zstd" ? deflateZstd(bytes) : deflateZlib(bytes, coding == u"gzip");
    return "\n   " + bytes.toBase64() + "\n  ";
}

QString dataTag(const QString& coding) {
    if (coding == u"xml") return "<data>";
    if (coding == u"csv" || coding == u"base64") return "<data encoding=\"" + coding + "\">";
    return R"(<data encoding="base64" compression=")" + coding + "\">";
}

QString layerText(const QString& name, int width, const std::vector<Gid>& gids,
                  const QString& coding, const QString& attributes) {
    return QString(" <layer name=\"%1\" width=\"%2\" height=\"%3\" %4>\n  %5%6</data>\n </layer>\n")
        .arg(name, QString::number(width), QString::number(gids.size() / width), attributes,
             dataTag(coding), cellsText(coding, gids, width));
}

QString mapText(Extent size, const QString& content, const QString& attributes) {
    return QString(
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" "
               "orientation=\"orthogonal\" "
               "width=\"%1\" height=\"%2\" tilewidth=\"8\" tileheight=\"8\" %3>\n%4</map>\n")
        .arg(QString::number(size.width), QString::number(size.height), attributes, content);
}

QString noiseTileset(const Scratch& files) {
    files.write("noise.png", noisePicture(32, 1));
    return R"( <tileset firstgid="1" name="noise" tilewidth="8" tileheight="8"><image source="noise.png"/></tileset>)"
           "\n";
}

QString groundTileset(const Scratch& files) {
    constexpr std::array<QRgb, 3> colours = {0xff50a040, 0xffe0d090, 0xff3070c0};
    QImage sheet = transparent(31 * 8, 8);
    QString tiles;
    for (int id = 0; id < 31; ++id) {
        const auto colourAt = [&](int corner) {
            return (id < 16 ? 1 : 2) + ((id < 16 ? id : id - 15) >> corner & 1);
        };
        tiles += QString::asprintf(R"(<wangtile tileid="%d" wangid="0,%d,0,%d,0,%d,0,%d"/>)", id,
                                   colourAt(1), colourAt(3), colourAt(2), colourAt(0));
        forEachPoint({8, 8}, [&](Point at) {
            sheet.setPixel(id * 8 + at.x, at.y, colours[colourAt(at.y / 4 * 2 + at.x / 4) - 1]);
        });
    }
    files.write("ground.png", sheet);
    files.write("ground.tsx",
                (R"(<tileset name="ground" tilewidth="8" tileheight="8"><image source="ground.png"/>
<wangsets><wangset name="Ground" type="corner" tile="-1"><wangcolor name="Grass" color="#00ff00" tile="0" probability="1"/>
<wangcolor name="Sand" color="#ffff00" tile="15" probability="1"/><wangcolor name="Water" color="#0000ff" tile="30" probability="1"/>)" +
                 tiles + "</wangset></wangsets></tileset>")
                    .toUtf8());
    return " <tileset firstgid=\"17\" source=\"ground.tsx\"/>\n";
}

void writeHut(const Scratch& files, const QString& tileset) {
    const QString content = R"(<tileset firstgid="1" source=")" + tileset + R"("/>)" +
                            layerText("Huts", 2, {113, 114, 129, 130});
    files.write("hut.tmx", mapText({2, 2}, content).replace(R"(="8")", R"(="16")").toUtf8());
}

QString meadowMap(const Scratch& files) {
    std::vector<Gid> trees(144);
    for (const int cell : {14, 40, 77, 103, 130}) trees[cell] = 3;
    return files.write("level.tmx",
                       mapText({12, 12},
                               " <!-- a note -->\n <properties><property name=\"song\" "
                               "type=\"file\" value=\"a &amp; b.ogg\"/></properties>\n" +
                                   noiseTileset(files) + groundTileset(files) +
                                   layerText("Ground", 12, std::vector<Gid>(144, 17)) +
                                   layerText("Trees", 12, trees) +
                                   " <objectgroup name=\"Things\"><object id='4' "
                                   "template='door.tx' x='3.50' y='1'/></objectgroup>\n"
                                   " <future kind=\"unknown\"><![CDATA[<&>]]></future>\n")
                           .toUtf8());
}

int groundAt(const Project& project, Point point) {
    const auto [entry, id] = project.tiled->scene.tilesets.find(gidsOf(project).at(0).at(point));
    return entry->set->wangSets().front().tiles.at(id)[7];
}

}  // namespace tilewave::test
