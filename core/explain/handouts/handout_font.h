// The type of hand-outs. It is named, so that the editor and the command line print alike.
#pragma once

#include <QFont>

namespace tilewave {

inline QFont handoutFont(int pixels, bool isBold = false) {
    QFont type(QStringList{"DejaVu Sans", "NanumGothic"});
    type.setPixelSize(pixels);
    type.setBold(isBold);
    type.setHintingPreference(QFont::PreferNoHinting);
    type.setStyleStrategy(QFont::NoSubpixelAntialias);
    return type;
}

}  // namespace tilewave
