// A message with ways to act on it. Unlike a dialog it stops nothing, and stays while the user
// acts.
#pragma once

#include <QFrame>

#include "widgets/session/document.h"

class QBoxLayout;
class QLabel;

namespace tilewave {

class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(const char* name, QWidget* parent = nullptr);

    /// The text is shown as it is, never as markup. With none, the banner is hidden.
    void showNotice(const Notice& notice);
    QString message() const;

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* picture_;
    QLabel* text_;
    QBoxLayout* offers_;
};

}  // namespace tilewave
