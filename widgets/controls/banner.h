// A strip that shows a message, with buttons to act on it. Unlike a dialog, it blocks nothing.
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

    /// Shows the notice as plain text, or hides the banner if the text is empty.
    /// With a source, its tiles that the text names are shown as pictures where withPictures() does
    /// so.
    void showNotice(const Notice& notice, const Source* source = nullptr);
    QString message() const;

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* picture_;
    QLabel* text_;
    QString message_;
    QBoxLayout* offers_;
};

}  // namespace tilewave
