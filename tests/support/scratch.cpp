#include "tests/support/scratch.h"

#include <QDirIterator>
#include <QProcess>

#include "core/engine/random/random.h"
#include "core/files/input_error.h"

namespace tilewave::test {

QStringList Scratch::names() const {
    return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden);
}

QByteArray Scratch::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path(name)));
    return path(name);
}

QString Scratch::write(const QString& name, const QImage& picture) const {
    if (!picture.save(write(name, QByteArray()), "PNG"))
        qFatal("cannot write %s", qPrintable(path(name)));
    return path(name);
}

QString Scratch::writeTileset(const QString& name, const QByteArray& xml,
                              const QStringList& pictures) const {
    for (int i = 0; i < pictures.size(); ++i)
        write(name + u'/' + pictures[i] + ".png", noisePicture(4, i));
    return write(name + ".xml", xml);
}

void Scratch::takeFixtures(const QString& folder) const {
    const QDir fixtures(sourcePath("tests/fixtures"));
    for (QDirIterator files(fixtures.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        write(folder + u'/' + fixtures.relativeFilePath(file), read(file));
    }
}

Ran Scratch::run(const QString& words) const {
    return start(TILEWAVE_PROGRAM, QProcess::splitCommand(words));
}

Ran Scratch::runShell(const QString& line) const {
    return start("sh", {"-ec", "PATH=$0:$PATH; " + line, QFileInfo(TILEWAVE_PROGRAM).path()});
}

Ran Scratch::start(const QString& program, const QStringList& arguments) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QImage pictureOf(const QStringList& rows) {
    QImage picture(int(rows[0].size()), int(rows.size()), QImage::Format_ARGB32);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const char16_t letter = rows[y][x].unicode();
            const auto colour = QRgb(letter == u'#' ? ~0U : letter == u'.' ? 0 : scramble(letter));
            picture.setPixel(x, y, colour | 0xff000000);
        }
    }
    return picture;
}

QImage noisePicture(int side, int seed) {
    QImage picture(side, side, QImage::Format_ARGB32);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            picture.setPixel(x, y, QRgb(hashOf(seed, x, y)) | 0xff000000);
    return picture;
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

QDir realFiles() {
    return qEnvironmentVariable("TILEWAVE_TEST_DATA", sourcePath("../shared/data"));
}

QString sourcePath(const QString& relative) {
    return QDir::cleanPath(QDir(TILEWAVE_SOURCE_DIR).filePath(relative));
}

}  // namespace tilewave::test
