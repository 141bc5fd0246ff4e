// While a guard lives, no file that has been read through openInput() can be written through an
// OutputFile. A command has one for its whole run, so that a slip in -o cannot destroy its input.
#pragma once

#include <QString>

namespace tilewave {

class InputGuard {
public:
    InputGuard();
    ~InputGuard();
    InputGuard(const InputGuard&) = delete;
    InputGuard& operator=(const InputGuard&) = delete;

    // These do nothing if there is no guard, and may be called from any thread.
    static void noteRead(const QString& path);
    /// The file is being edited, so it may be replaced.
    static void allow(const QString& path);
    /// Throws InputError.
    static void requireReplaceable(const QString& path);
};

}  // namespace tilewave
