#include "core/files/input_guard.h"

#include <mutex>
#include <optional>

#include <QFileInfo>
#include <QHash>

#include "core/files/input_error.h"
#include "core/text/text.h"

namespace tilewave {
namespace {

std::mutex guardMutex;
std::optional<QHash<QString, bool>> mayBeReplaced;  // by canonical path

void setReplaceable(const QString& path, bool isAllowed) {
    const std::scoped_lock lock(guardMutex);
    if (mayBeReplaced && QFileInfo::exists(path))
        (*mayBeReplaced)[QFileInfo(path).canonicalFilePath()] |= isAllowed;
}

}  // namespace

InputGuard::InputGuard() {
    const std::scoped_lock lock(guardMutex);
    mayBeReplaced.emplace();
}

InputGuard::~InputGuard() {
    const std::scoped_lock lock(guardMutex);
    mayBeReplaced.reset();
}

void InputGuard::noteRead(const QString& path) {
    setReplaceable(path, false);
}

void InputGuard::allow(const QString& path) {
    setReplaceable(path, true);
}

void InputGuard::requireReplaceable(const QString& path) {
    const std::scoped_lock lock(guardMutex);
    if (mayBeReplaced && !mayBeReplaced->value(QFileInfo(path).canonicalFilePath(), true))
        throw InputError({path}, Text::tr("This run reads that file, and would replace it."),
                         Text::tr("Write to another name, or give --force."));
}

}  // namespace tilewave
