// A message above the canvas. Unlike a dialog it stops nothing, and stays while the user acts on
// it.
#pragma once

#include <QFrame>

class QLabel;

namespace tilewave {

class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// The text is shown as it is, never as markup.
    void showMessage(const QString& text);
    QString message() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
};

}  // namespace tilewave
