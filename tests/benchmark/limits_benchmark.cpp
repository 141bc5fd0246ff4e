// How soon input past each limit is refused, by the whole program, with 2 GB of address space.
#include <cstdio>

#include <QtEndian>

#include <zlib.h>

#include "core/engine/random/random.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/models.h"
#include "tests/support/tiled_files.h"

namespace tilewave::test {
namespace {

/// A PNG whose header gives that size.
QByteArray pictureClaiming(const Scratch& files, quint32 side) {
    QByteArray png = files.read(files.write("small.png", noisePicture(4, 1)));
    for (const int offset : {16, 20}) qToBigEndian(side, png.data() + offset);
    qToBigEndian(quint32(crc32(0, reinterpret_cast<const Bytef*>(png.constData()) + 12, 17)),
                 png.data() + 29);
    return png;
}

void writeOversizedFiles(const Scratch& files) {
    const QString tileset = noiseTileset(files);
    files.write("huge.png", pictureClaiming(files, 60'000));
    files.write("photo.png", noisePicture(1000, 1));
    QImage speckles(1500, 1500, QImage::Format_RGB32);
    forEachPoint({1500, 1500}, [&](Point at) {
        speckles.setPixel(at.x, at.y, QRgb(hashOf(1, at.x, at.y) % 16));
    });
    files.write("speckles.png", speckles);
    QByteArray tiles;
    for (int i = 0; i < 20'000; ++i) tiles += "<tile name='t" + QByteArray::number(i) + "'/>";
    files.write("many.xml", "<set><tiles>" + tiles + "</tiles></set>");
    files.write("many.wfc", QByteArray("\"wfc cfg file\" tiles 99999999"));
    files.write("vast.tmx", mapText({30'000, 30'000}, tileset).toUtf8());
    files.write("deep.tmx", mapText({2, 2}, QString("<group>").repeated(100'000)).toUtf8());
    files.write("deep.tmj", QByteArray("{\"layers\": [").repeated(100'000));
    files.write("deep.tilewave", QByteArray("[").repeated(1'000'000));
    const QString bomb = qCompress(QByteArray(qsizetype(256) << 20U, 0)).mid(4).toBase64();
    files.write("bomb.tmx", mapText({2, 2}, tileset + "<layer name='a' width='2' height='2'>" +
                                                dataTag("zlib") + bomb + "</data></layer>")
                                .toUtf8());
    files.write("vast.vox", voxOf({{"1"}}).replace(32, 4, littleEndian({100'000})));
    files.write(
        "kit/a.glb",
        glbOf(gltfOf({})).replace("\"count\":8,\"type\":\"VEC3\"", "\"count\":2000000000     "));
    QFile(files.write("heavy.tilewave", QByteArray())).resize(qint64(3) << 30U);
}

}  // namespace

void benchmarkLimits() {
    const Scratch files;
    writeOversizedFiles(files);
    std::printf("\nInput past a limit\n    ms  exit  message\n");
    for (const char* words :
         {"island --size 30000x30000", "town --size 2000x2000x16000",
          "weave --size 8192x8192 --pattern 6", "island --size 8000x8000 --scale 100 -o a.png",
          "huge.png", "photo.png", "speckles.png", "speckles.png --sheet --tile-size 2", "many.xml",
          "many.wfc", "vast.tmx", "deep.tmx", "deep.tmj", "deep.tilewave", "bomb.tmx", "vast.vox",
          "kit", "heavy.tilewave"}) {
        Ran ran;
        const double time = millisecondsOf([&] {
            ran = files.runShell(
                QString("ulimit -v 2097152; tilewave generate %1 -o a.json").arg(words));
        });
        std::printf(
            "%6.0f %5d  %s\n", time, ran.exit,
            qPrintable(
                ran.errors.section(u": "_qs, 1).remove(files.path({})).simplified().left(110)));
    }
}

}  // namespace tilewave::test
