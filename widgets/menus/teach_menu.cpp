#include "widgets/menus/teach_menu.h"

#include "widgets/classroom/classroom.h"
#include "widgets/classroom/lesson_menu.h"
#include "widgets/document.h"
#include "widgets/menus/action.h"

namespace tilewave {

TeachMenu::TeachMenu(const Document& document, QWidget* window) : QMenu(tr("Tea&ch"), window) {
    addActionTo(*this,
                {"teachThis",
                 tr("&Step Through This Map"),
                 tr("Take these rules, pins and seed into the classroom"),
                 {tr("F4")}},
                [this, &document] {
                    Project project = document.project();
                    project.level.reset();
                    if (project.mode == Mode::Level) project.mode = Mode::Terrain;
                    classroom().open(project);
                });
    addSeparator();
    addLessonsTo(*this, [this](const QString& path) { classroom().open(path); });
}

Classroom& TeachMenu::classroom() {
    if (auto* open = parentWidget()->findChild<Classroom*>()) return *open;
    auto* made = new Classroom(parentWidget());
    made->setAttribute(Qt::WA_DeleteOnClose);
    return *made;
}

}  // namespace tilewave
