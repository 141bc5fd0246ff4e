#include "widgets/tileset_dialog/page.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>

#include "core/engine/edit/shapes.h"
#include "widgets/controls/form.h"

namespace tilewave {

Page::Page(TilesetEditSession& session, const QString& hint)
    : session_(session), form_(new QFormLayout(this)) {
    form_->addRow(wrappedLabel(hint));
    connect(&session, &TilesetEditSession::changed, this, [this] {
        // Until the recipe has every edit, it would put the controls back as they were before.
        if (session_.hasPendingEdits()) return;
        const QScopedValueRollback guard(isShowing_, true);
        showSession();
    });
}

void Page::point(const SheetView::Pointer& pointer) {
    if (pointer.isPress)
        kept_ = pointer.adds || pointer.erases ? session_.selection() : std::set<std::string>();
    std::set<std::string> names = kept_;
    const SheetPicture& sheet = *session_.sheet();
    rectangleOf(sheet.cells(), pointer.from, pointer.cell).forEachSet([&](Point cell, bool) {
        pointer.erases ? void(names.erase(sheet.nameAt(cell)))
                       : void(names.insert(sheet.nameAt(cell)));
    });
    session_.select(std::move(names));
}

QPushButton* dialogButton(const QString& text, const std::function<void()>& clicked) {
    auto* made = new QPushButton(text);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, clicked);
    return made;
}

QComboBox* Page::markBox(const char* name, char initially) {
    auto* box = control<QComboBox>(name, {});
    box->setAccessibleName(tr("Label"));
    for (char mark = firstMark; mark <= lastMark; ++mark) {
        QPixmap swatch(16, 16);
        swatch.fill(colourOfMark(mark));
        box->addItem(swatch, QString(QChar(mark)));
    }
    box->setCurrentIndex(initially - firstMark);
    return box;
}

}  // namespace tilewave
