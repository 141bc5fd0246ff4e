#include "core/io/output_file.h"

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

}  // namespace tilewave
