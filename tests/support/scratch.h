// A folder of files that a test makes, and the built program run inside it.
#pragma once

#include <functional>

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

namespace tilewave::test {

struct Ran {
    int exit = -1;
    QString output;
    QString errors;
};

class Scratch {
public:
    /// An absolute name stays as it is.
    QString path(const QString& name) const { return QDir(folder_.path()).filePath(name); }

    QStringList names() const;
    QByteArray read(const QString& name) const;

    /// These make any folders on the way, and return the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString write(const QString& name, const QImage& picture) const;

    /// NAME.xml, with a picture in the folder NAME for each of `pictures`.
    QString writeTileset(const QString& name, const QByteArray& xml,
                         const QStringList& pictures) const;

    /// Copies everything in tests/fixtures into that folder here.
    void takeFixtures(const QString& folder = ".") const;

    /// Runs tilewave with no display. The words are split as a shell would.
    Ran run(const QString& words) const;
    /// The same for a line of sh, which finds the program on its path.
    Ran runShell(const QString& line) const;

private:
    Ran start(const QString& program, const QStringList& arguments) const;

    QTemporaryDir folder_;
};

/// One pixel a character; equal characters have equal colours. '#' is white and '.' is black.
QImage pictureOf(const QStringList& rows);

/// A square of seeded random opaque pixels.
QImage noisePicture(int side, int seed);

/// The message of the InputError that `action` throws, or nothing if it throws none.
QString errorOf(const std::function<void()>& action);

/// A path from the root of the source tree.
QString sourcePath(const QString& relative);

/// Files that other people made: where TILEWAVE_TEST_DATA says, or else ../shared/data.
QDir realFiles();

}  // namespace tilewave::test

/// Fails with both texts shown.
#define VERIFY_CONTAINS(text, part)                                                   \
    do {                                                                              \
        const QString whole = (text);                                                 \
        QVERIFY2(whole.contains(part), qPrintable("\"" + whole + "\" lacks " #part)); \
    } while (false)
