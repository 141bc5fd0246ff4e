#include "widgets/menus/select_menu.h"

#include <QRandomGenerator>

#include "core/document/goal_edits.h"
#include "core/document/seam_edits.h"
#include "core/engine/edit/shapes.h"
#include "core/engine/examples/example.h"
#include "widgets/controls/action.h"
#include "widgets/session/source_edits.h"

namespace tilewave {
namespace {

QList<Offer> offersToLoosen(EditQueue& edits) {
    const Document& document = edits.document();
    SourceRequest request = document.source().request;
    if (document.source().kind != SourceKind::Tiled || document.model().window == 1) return {};
    request.patterns.size = byPatches;
    return {{SelectMenu::tr("Use Patches"), [&edits, request] { rereadSource(edits, request); }}};
}

void reroll(ToolState& toolState, const Region& cells, std::uint64_t seed) {
    const bool isDrawn = toolState.document().generator().isDrawn();
    const auto edit = [=](const Project& project, LayerId layer, Job& job) {
        Edited filled = fillLayer(project, layer, cells, seed, job);
        const auto* after = std::get_if<Project>(&filled);
        return isDrawn && after != nullptr && *after == project ? Refusal{describeSameFill()}
                                                                : filled;
    };
    const auto offers = [=, &toolState](const Refusal& refusal) -> QList<Offer> {
        if (refusal.reason == describeSameFill()) return offersToLoosen(toolState.edits());
        if (refusal.widening == 0) return {};
        return {{SelectMenu::tr("Widen the Selection and Fill"), [=, &toolState] {
                     toolState.setSelection(widened(cells, refusal.widening));
                     reroll(toolState, toolState.selection(), seed);
                 }}};
    };
    toolState.edits().submit(
        {isDrawn ? SelectMenu::tr("Fill") : SelectMenu::tr("Re-roll"),
         edit,
         {},
         offers,
         [cells, &toolState](const Project&) { emit toolState.document().filled(cells); }});
}

}  // namespace

SelectMenu::SelectMenu(ToolState& toolState, QWidget* window)
    : QMenu(tr("&Select"), window), toolState_(toolState) {
    addSelecting();
    addSeparator();
    addSolving();
    connect(&toolState, &ToolState::selectionChanged, this, &SelectMenu::showState);
    connect(&toolState.document(), &Document::changed, this, &SelectMenu::showState);
    showState();
}

void SelectMenu::addSelecting() {
    const auto selectAllBut = [this](const Region& cells) {
        const Extent size = toolState_.document().project().size;
        const Region rest = marked(
            rectangleOf(size, {}, {size.width - 1, size.height - 1, size.depth - 1}), cells, false);
        rest.isBlank() ? toolState_.deselect() : toolState_.setSelection(rest);
    };
    addActionTo(
        *this,
        {"selectAll", tr("Select &All"),
         tr("Select the whole map, or all of an object layer's objects"), QKeySequence::SelectAll},
        [=, this] {
            const std::optional<MapObjects>& objects = toolState_.document().active().objects;
            if (!objects) return selectAllBut({});
            QList<qsizetype> all(objects->size());
            std::iota(all.begin(), all.end(), 0);
            toolState_.selectObjects(all);
        });
    addActionTo(*this,
                {"deselect",
                 tr("&Deselect"),
                 tr("Drop the selection"),
                 tr("Ctrl+D"),
                 {},
                 tr("Ctrl+Shift+A")},
                [this] { toolState_.deselect(); });
    addActionTo(
        *this,
        {"invert", tr("&Invert"), tr("Select the cells that are not selected"), tr("Ctrl+Shift+I")},
        [=, this] { selectAllBut(toolState_.selection()); });
    addActionTo(
        *this,
        {"selectLayers", tr("All &Layers"),
         tr("Select every unlocked tile layer, to move or copy them together"), tr("Ctrl+Alt+A")},
        [this] {
            Document& document = toolState_.document();
            std::vector<LayerId> layers;
            for (const Layer& layer : document.project().layers)
                if (layer.hasTiles() && !refusalToDraw(document.project(), layer.id))
                    layers.push_back(layer.id);
            if (layers.empty()) return;
            if (std::ranges::count(layers, document.active().id) == 0)
                document.setActive(layers.front());
            toolState_.chooseLayers(layers);
        });
}

void SelectMenu::addSolving() {
    solving_ << addActionTo(*this,
                            {"reroll", tr("Re-&roll"), tr("Solve the selection again"),
                             tr("Ctrl+Shift+D"), Glyph::Dice},
                            [this] {
                                reroll(toolState_, toolState_.selection(),
                                       QRandomGenerator::global()->generate64());
                            });
    solving_ << addActionTo(
        *this,
        {"mendSeams", tr("&Mend the Seams"),
         tr("Change as few selected cells as it takes for them to break no rule"), tr("Ctrl+M"),
         Glyph::Mend},
        [this] { mend(); });
    addChange({"pin", tr("&Pin"), tr("Pin the selection, so that every seed keeps it"),
               tr("Ctrl+L"), Glyph::Pin},
              [](Generator generator, const Region& cells, Job&) {
                  return pinCells(std::move(generator), cells);
              });
    addChange({"unpin", tr("&Unpin"), tr("Remove the selection's pins"), tr("Ctrl+Shift+L"),
               Glyph::Eraser},
              [](Generator generator, const Region& cells, Job& job) {
                  return paintTiles(std::move(generator), cells, {}, job);
              });
    everyday_ = solving_.size();
    addChange({"bigTile",
               tr("One &Big Tile"),
               tr("Make the selected tiles one big tile, which the solver only lays whole, or part "
                  "them again"),
               {},
               Glyph::Link},
              [](Generator generator, const Region& cells, Job&) {
                  return toggleBigTile(std::move(generator), cells);
              });
}

void SelectMenu::addChange(const ActionSpec& spec,
                           const std::function<Reworked(Generator, const Region&, Job&)>& change) {
    QAction* action = solving_.emplaceBack(addActionTo(*this, spec));
    connect(action, &QAction::triggered, this, [=, this] {
        toolState_.edits().submit(
            {action->iconText(), EditQueue::onGenerator([change, cells = toolState_.selection()](
                                                            Generator generator, Job& job) {
                 return change(std::move(generator), cells, job);
             })});
    });
}

void SelectMenu::mend() {
    const auto left = std::make_shared<std::size_t>();
    const auto edit = [left, cells = toolState_.selection()](Generator generator, Job& job) {
        Reworked result = mendSeams(std::move(generator), cells, job);
        if (const auto* better = std::get_if<Generator>(&result))
            *left = brokenSeamsIn(*better, cells, job).size();
        return result;
    };
    const auto warn = [left, &document = toolState_.document()](const Project&) {
        if (*left > 0)
            document.tell({tr("Some seams could not be mended within the selection (%1). Select "
                              "more cells round them, or fill the selection.")
                               .arg(*left)});
    };
    toolState_.edits().submit(
        {.label = tr("Mend"), .edit = EditQueue::onGenerator(edit), .then = warn});
}

void SelectMenu::showState() {
    const Document& document = toolState_.document();
    const bool isDrawn = document.generator().isDrawn();
    setTitleOf(*solving_.front(), isDrawn ? tr("&Fill the Selection") : tr("Re-&roll"));
    for (QAction* action : solving_) {
        const QString name = action->objectName();
        action->setVisible(document.hasRules() && (name != u"mendSeams" || isDrawn));
        action->setEnabled(toolState_.selection().hasCells() &&
                           (!document.active().lacksMap() || name == u"unpin"));
    }
}

}  // namespace tilewave
