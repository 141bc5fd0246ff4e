// The one error for anything that the user can put right: bad input, or a write that failed. The
// command line and the editor's background tasks catch it.
#pragma once

#include <memory>
#include <stdexcept>

#include <QDir>
#include <QString>

namespace tilewave {

/// A file, and a line in it if there is one to name.
struct Place {
    QString file;
    qint64 line = 0;

    QString text() const {
        const QString path = QDir::toNativeSeparators(file);
        return line > 0 ? path + u':' + QString::number(line) : path;
    }
};

class InputError : public std::runtime_error {
public:
    /// The problem and the remedy are whole sentences.
    InputError(const Place& place, const QString& problem, const QString& remedy)
        : std::runtime_error(
              QStringLiteral("%1: %2 %3").arg(place.text(), problem, remedy).toStdString()),
          file_(std::make_shared<const QString>(place.file)) {}

    QString message() const { return QString::fromUtf8(what()); }
    const QString& file() const { return *file_; }

private:
    std::shared_ptr<const QString> file_;  // shared, so that copying cannot throw
};

}  // namespace tilewave
