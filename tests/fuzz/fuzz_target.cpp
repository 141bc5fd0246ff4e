// The libFuzzer target of the reader for TILEWAVE_SUFFIX. Its input lies among copies of the
// fixtures, so that the files which they name are found.
#include <filesystem>

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "core/engine/random/random.h"
#include "tests/fuzz/use_file.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

/// Changing bytes seldom keeps a text well formed, or makes a number extreme. So half of the
/// changes put another number or word in the place of one.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    static const QRegularExpression token(R"(-?\d[\d.]*|[A-Za-z][\w-]*)");
    static const QStringList extremes =
        QString(
            "0 -1 1 2 3 7 8 255 256 4096 16384 32768 65535 65536 2147483647 -2147483648 4294967295 "
            "0.5 1e-30 1e30 1e308 nan null true [] {}")
            .split(u' ');
    tilewave::Random random(seed);
    QString text = QString::fromLatin1(reinterpret_cast<const char*>(data), qsizetype(size));
    QList<QRegularExpressionMatch> tokens;
    if (random.below(2) == 0)
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) tokens << match;
    if (tokens.size() < 8) return LLVMFuzzerMutate(data, size, most);
    const auto anyOf = [&](const auto& items) {
        return items[qsizetype(random.below(items.size()))];
    };
    const QRegularExpressionMatch old = anyOf(tokens);
    const QString other = old.captured()[0].isLetter() ? anyOf(tokens).captured() : anyOf(extremes);
    const QByteArray bytes = text.replace(old.capturedStart(), old.capturedLength(), other)
                                 .toLatin1()
                                 .left(qsizetype(most));
    std::ranges::copy(bytes, data);
    return bytes.size();
}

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
