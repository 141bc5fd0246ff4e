// The Teach menu, which opens the classroom on a lesson or on the editor's own map.
#pragma once

#include <QMenu>

namespace tilewave {

class Classroom;
class Document;

class TeachMenu : public QMenu {
    Q_OBJECT

public:
    /// The document must outlive this.
    TeachMenu(const Document& document, QWidget* window);

    /// The classroom window, which is created on first use and deleted when it is closed.
    Classroom& classroom();
};

}  // namespace tilewave
