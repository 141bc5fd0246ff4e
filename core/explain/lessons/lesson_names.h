// How a .lesson file spells things, for its reader and its writer.
#pragma once

#include <QStringList>

namespace tilewave {

inline constexpr int lessonVersion = 2;

/// In the order of WaveView, of Stride from Removal on, and of Task::Kind.
inline const QStringList viewNames = {"pictures", "bars", "counts", "blend", "entropy"};
inline const QStringList strideNames = {"removal", "wave", "choice"};
inline const QStringList taskNames = {"loses", "next"};

}  // namespace tilewave
