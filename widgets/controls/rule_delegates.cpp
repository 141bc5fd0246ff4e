#include "widgets/controls/rule_delegates.h"

#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QPainter>

namespace tilewave {
namespace {

/// Shows 1.7, not 1.7000.
class WeightBox final : public QDoubleSpinBox {
public:
    using QDoubleSpinBox::QDoubleSpinBox;

    /// The value as last given by the model, after the box's rounding.
    double given = 0;

    QString textFromValue(double value) const override {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

bool isToggle(const QEvent* event) {
    if (event->type() == QEvent::KeyPress)
        return static_cast<const QKeyEvent*>(event)->key() == Qt::Key_Space;
    return event->type() == QEvent::MouseButtonRelease &&
           static_cast<const QMouseEvent*>(event)->button() == Qt::LeftButton;
}

}  // namespace

void PairDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& cell) const {
    if (!cell.flags().testFlag(Qt::ItemIsUserCheckable)) return;
    const auto tick = cell.data(Qt::CheckStateRole).value<Qt::CheckState>();
    const bool pointedAt =
        option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
    const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
    QColor edge = option.palette.color(QPalette::Text);
    edge.setAlpha(pointedAt ? 220 : 70);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(QRectF(option.rect).center());
    painter->setPen(tick == Qt::Unchecked || pointedAt ? edge : accent);
    painter->setBrush(tick == Qt::Unchecked ? QBrush() : accent);
    painter->drawRoundedRect(QRectF(-8, -8, 16, 16), 3, 3);
    if (cell.data(exceptionRole).toBool()) {
        painter->setPen(option.palette.color(QPalette::Base));
        painter->setBrush(QColor(232, 146, 24));
        painter->drawEllipse(QPointF(8, -8), 4, 4);
    }
    painter->setPen(QPen(option.palette.color(QPalette::Active, QPalette::HighlightedText), 1.8,
                         Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (tick == Qt::Checked) painter->drawPolyline(QPolygonF({{-4, 0.5}, {-1, 3.5}, {4, -3.5}}));
    if (tick == Qt::PartiallyChecked) painter->drawLine(QLineF(-4, 0, 4, 0));
    painter->restore();
}

bool PairDelegate::editorEvent(QEvent* event, QAbstractItemModel* model,
                               const QStyleOptionViewItem& /*option*/, const QModelIndex& cell) {
    if (!isToggle(event) || !cell.flags().testFlag(Qt::ItemIsUserCheckable)) return false;
    const bool ticked = cell.data(Qt::CheckStateRole).value<Qt::CheckState>() != Qt::Unchecked;
    return model->setData(cell, ticked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

QWidget* WeightDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                      const QModelIndex& /*cell*/) const {
    auto* box = new WeightBox(parent);
    box->setDecimals(4);
    box->setRange(0, 1e9);
    box->setSingleStep(0.1);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, box] { emit const_cast<WeightDelegate*>(this)->commitData(box); });
    return box;
}

void WeightDelegate::setEditorData(QWidget* editor, const QModelIndex& cell) const {
    auto* box = static_cast<WeightBox*>(editor);
    const QSignalBlocker quiet(box);
    box->setValue(cell.data(Qt::EditRole).toDouble());
    box->given = box->value();
}

void WeightDelegate::setModelData(QWidget* editor, QAbstractItemModel* model,
                                  const QModelIndex& cell) const {
    auto* box = static_cast<WeightBox*>(editor);
    box->interpretText();
    // Merely opening the editor must not round a weight with more decimals than it shows.
    if (std::exchange(box->given, box->value()) != box->value()) model->setData(cell, box->value());
}

}  // namespace tilewave
