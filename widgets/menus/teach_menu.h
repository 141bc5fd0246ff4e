// The way into the classroom: a lesson, or the editor's own map.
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

    /// It is made when it is first wanted, and is gone once it is closed.
    Classroom& classroom();
};

}  // namespace tilewave
