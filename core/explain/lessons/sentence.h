// Text in which tiles have their pictures beside their names.
#pragma once

#include <functional>

#include <QFont>
#include <QImage>

#include "core/engine/rules/model.h"

namespace tilewave {

struct Sentence {
    QString marked;  // text, some of which came from pictured()

    /// Without the pictures.
    QString plain() const;
};

/// The state's name, marked to be shown after its picture.
QString pictured(const Model& model, StateId state);

/// "sea, sand or grass", pictured; or "one of 34 tiles" if they are many.
QString eitherOf(const Model& model, StateView states);
/// "sea, sand and grass", pictured; or "34 tiles".
QString allOf(const Model& model, StateView states);

/// The text with a capital at its start.
Sentence sentenceOf(QString marked);

Sentence joined(const std::vector<Sentence>& sentences, const QString& between);

/// A state's picture, about `pixels` a side.
using StatePictures = std::function<QImage(StateId state, int pixels)>;

/// How high the sentence is in that type and width. Pictures are a line high.
qreal heightOfSentence(const Sentence& sentence, const QFont& type, qreal width);

/// Draws it with the painter's font and pen, in smaller type if it would not fit the box. Returns
/// the height that it took.
qreal drawSentence(QPainter& painter, const QRectF& box, Qt::Alignment alignment,
                   const Sentence& sentence, const StatePictures& pictures);

}  // namespace tilewave
