#include "core/io/output_file.h"

#include <deque>

#include <QBuffer>
#include <QImage>

#include "core/io/input_error.h"
#include "core/io/text.h"

namespace tilewave {

OutputFile::OutputFile(const QString& path) : file_(path) {
    if (!file_.open(QIODevice::WriteOnly)) fail();
}

void OutputFile::write(std::string_view bytes) {
    if (file_.write(bytes.data(), qint64(bytes.size())) != qint64(bytes.size())) fail();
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

void writeTogether(const QStringList& paths, const std::function<void(OutputFile&)>& write) {
    std::deque<OutputFile> files;
    for (const QString& path : paths) {
        write(files.emplace_back(path));
        files.back().flush();
    }
    for (OutputFile& file : files) file.commit();
}

void savePicture(const QString& path, const QImage& picture) {
    QBuffer buffer;
    if (!picture.save(&buffer, "PNG")) throw std::bad_alloc();
    writeTogether({path}, [&](OutputFile& file) { file.write(buffer.data().toStdString()); });
}

}  // namespace tilewave
