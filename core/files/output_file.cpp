#include "core/files/output_file.h"

#include <QBuffer>
#include <QImage>

#include "core/files/input_error.h"
#include "core/files/input_guard.h"
#include "core/text/text.h"

namespace tilewave {

OutputFile::OutputFile(const QString& path) : file_(path) {
    InputGuard::requireReplaceable(path);
    if (!file_.open(QIODevice::WriteOnly)) fail();
}

void OutputFile::write(std::string_view bytes) {
    // A write that fills the disk is only partial, and the error comes with the next one.
    while (!bytes.empty()) {
        const qint64 written = file_.write(bytes.data(), qint64(bytes.size()));
        if (written <= 0) fail();
        bytes.remove_prefix(std::size_t(written));
    }
}

void OutputFile::flush() {
    if (!file_.flush()) fail();
}

void OutputFile::commit() {
    flush();
    if (!file_.commit()) fail();
}

void OutputFile::fail() const {
    throw InputError({path()}, Text::tr("The file cannot be written: %1.").arg(file_.errorString()),
                     Text::tr("Check that its folder exists, may be written to and has room."));
}

void OutputFiles::commit() {
    for (OutputFile& file : files_) file.flush();
    for (OutputFile& file : files_) file.commit();
}

void writeTogether(const QStringList& paths, const std::function<void(OutputFile&)>& write) {
    OutputFiles files;
    for (const QString& path : paths) write(files.add(path));
    files.commit();
}

void writePicture(OutputFile& file, const QImage& picture) {
    QBuffer buffer;
    if (!picture.save(&buffer, "PNG")) throw std::bad_alloc();
    file.write(buffer.data().toStdString());
}

void savePicture(const QString& path, const QImage& picture) {
    writeTogether({path}, [&](OutputFile& file) { writePicture(file, picture); });
}

}  // namespace tilewave
