// Shows the manual, which is compiled into the program.
#pragma once

#include <QDialog>

namespace tilewave {

class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);
};

}  // namespace tilewave
