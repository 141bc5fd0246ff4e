// Reads a file as the program would, by its suffix, and puts what was read to some use.
#pragma once

#include <QString>

namespace tilewave::test {

/// Gives a digest of the content, or the message of the error that refused it. Anything else that
/// is thrown is a fault.
QString useFile(const QString& path);

/// Whether useFile() gave a digest.
inline bool wasRead(const QString& result) {
    return result.startsWith(u"read ");
}

}  // namespace tilewave::test
