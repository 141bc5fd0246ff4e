// The libFuzzer target of the reader for TILEWAVE_SUFFIX. Its input lies among copies of the
// fixtures, so that the files which they name are found.
#include <filesystem>

#include <QFile>
#include <QTemporaryDir>

#include "tests/fuzz/use_file.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const QTemporaryDir folder;
    static const QString path = [] {
        std::filesystem::copy(TILEWAVE_FIXTURES, folder.path().toStdString(),
                              std::filesystem::copy_options::recursive);
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        return folder.filePath("paths." TILEWAVE_SUFFIX);
    }();
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(reinterpret_cast<const char*>(data), qint64(size)) != qint64(size))
        std::abort();
    file.close();
    tilewave::test::useFile(path);
    return 0;
}
