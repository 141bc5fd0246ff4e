#include "widgets/menus/teach_menu.h"

#include "widgets/classroom/classroom.h"
#include "widgets/classroom/lesson_menu.h"
#include "widgets/controls/action.h"
#include "widgets/session/document.h"

namespace tilewave {

TeachMenu::TeachMenu(const Document& document, QWidget* window) : QMenu(tr("Tea&ch"), window) {
    addActionTo(
        *this,
        {"teachThis", tr("&Step Through This Map"),
         tr("Take these rules, pins and seed into the classroom"), tr("F4")},
        [this, &document] {
            classroom().open([land = document.active().land, generator = document.generator()] {
                return land ? lessonOn(land->cells) : lessonOn(generator);
            });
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
