#include "widgets/chrome/banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include "widgets/chrome/icons.h"

namespace tilewave {

Banner::Banner(QWidget* parent) : QFrame(parent), text_(new QLabel) {
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setMinimumWidth(1);  // a long path must not widen the window

    auto* close = new QToolButton;
    close->setIcon(iconOf(Glyph::Close));
    close->setAutoRaise(true);
    close->setToolTip(tr("Dismiss"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 6, 6);
    layout->addWidget(text_, 1);
    layout->addWidget(close, 0, Qt::AlignTop);
    hide();
}

void Banner::showMessage(const QString& text) {
    text_->setText(text);
    setVisible(!text.isEmpty());
}

QString Banner::message() const {
    return isHidden() ? QString() : text_->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(240, 160, 40, 60));
    painter.fillRect(0, 0, 4, height(), QColor(232, 146, 24));
}

}  // namespace tilewave
