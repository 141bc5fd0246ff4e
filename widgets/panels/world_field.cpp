#include "widgets/panels/world_field.h"

#include <QSpinBox>

#include "core/document/window_moving.h"
#include "core/text/text.h"
#include "widgets/controls/form.h"
#include "widgets/session/edit_queue.h"

namespace tilewave {

QWidget* worldField(EditQueue& edits) {
    const std::array boxes = {
        control<QSpinBox>("worldX", Text::tr("The world's column at the window's west edge"),
                          Text::tr("Column")),
        control<QSpinBox>("worldY", Text::tr("The world's row at the window's north edge"),
                          Text::tr("Row"))};
    for (std::size_t axis = 0; axis < boxes.size(); ++axis) {
        QSpinBox* box = boxes[axis];
        box->setRange(-farthestPlace, farthestPlace);
        box->setKeyboardTracking(false);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connectAndCall(&edits.document(), &Document::changed, box, [=, &edits] {
            const QSignalBlocker quiet(box);
            if (!edits.pendingGesture())
                box->setValue(edits.document().project().world().value_or(Point())[axis]);
        });
        QObject::connect(box, &QSpinBox::valueChanged, &edits, [axis, &edits](int value) {
            edits.submit(
                {Text::tr("Move the Window"), [=](const Project& project, LayerId, Job& job) {
                     std::optional<Point> place = project.world();
                     if (!place) return project;
                     (*place)[axis] = value;
                     return movedWindow(project, {*place, project.size}, job);
                 }});
        });
    }
    return rowOf({boxes[0], boxes[1]});
}

}  // namespace tilewave
