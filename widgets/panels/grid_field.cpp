#include "widgets/panels/grid_field.h"

#include <QComboBox>
#include <QPushButton>

#include "core/sources/loading/source_grid.h"
#include "core/text/text.h"
#include "core/text/wording.h"
#include "widgets/controls/fields.h"
#include "widgets/controls/form.h"
#include "widgets/session/source_edits.h"

namespace tilewave {

QWidget* gridField(EditQueue& edits) {
    Document& document = edits.document();
    QComboBox* box =
        narrowBox("grid", Text::tr("The shape of the cells. All the layers of a map share it."));
    auto* another = control<QPushButton>("anotherGrid", Text::tr("Lay the quads out another way"),
                                         Text::tr("Another"));
    const auto show = [=, &document] {
        const Project& project = document.project();
        const bool isAlone = project.layers.size() == 1 && !project.tiled;
        listGrids(*box, isAlone ? gridsFor(document.source()) : std::vector<Topology>(),
                  project.topology());
        box->setEnabled(box->count() > 1);
        another->setVisible(isAlone && project.topology().kind == GridKind::Irregular);
    };
    QWidget* row = rowOf({box, another});
    connectAndCall(&document, &Document::changed, row, show);
    QObject::connect(&document, &Document::noticeChanged, row, show);
    QObject::connect(box, &QComboBox::currentIndexChanged, row, [=, &edits] {
        SourceRequest request = edits.document().source().request;
        request.grid = *gridNamed(box->currentData().toString());
        rereadSource(edits, request);
    });
    QObject::connect(another, &QPushButton::clicked, row, [&document] {
        Settings settings = document.settings();
        settings.topology.seed = randomSeed(settings.topology.seed);
        document.setSettings(settings);
    });
    return row;
}

}  // namespace tilewave
