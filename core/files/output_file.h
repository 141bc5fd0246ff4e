// A file that appears whole or not at all. Until commit() the old file, if any, is untouched.
#pragma once

#include <deque>
#include <functional>
#include <string_view>

#include <QSaveFile>

class QImage;

namespace tilewave {

/// Every member throws InputError if the system refuses.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    QString path() const { return file_.fileName(); }

    void write(std::string_view bytes);

    /// Hands all that was written to the system. QSaveFile::commit() does not notice if that fails.
    void flush();

    void commit();

private:
    [[noreturn]] void fail() const;

    QSaveFile file_;
};

/// Files of which none is replaced until all are written.
class OutputFiles {
public:
    OutputFile& add(const QString& path) { return files_.emplace_back(path); }
    void commit();

private:
    std::deque<OutputFile> files_;
};

/// Calls `write` for each file, and replaces none of them until all are written.
void writeTogether(const QStringList& paths, const std::function<void(OutputFile&)>& write);

/// Write the picture as a PNG, to an open file or to a path.
void writePicture(OutputFile& file, const QImage& picture);
void savePicture(const QString& path, const QImage& picture);

}  // namespace tilewave
