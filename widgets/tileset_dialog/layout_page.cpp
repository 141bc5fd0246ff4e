// Autotile layouts, laid over blocks of the sheet.
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

#include "core/files/input_error.h"
#include "core/render/autotile/sheet.h"
#include "core/render/autotile/sheet_guess.h"
#include "core/text/text.h"
#include "core/text/wording.h"
#include "widgets/controls/form.h"
#include "widgets/tileset_dialog/page.h"

namespace tilewave {
namespace {

class LayoutPage final : public Page {
public:
    explicit LayoutPage(TilesetEditSession& session)
        : Page(session,
               Text::tr("Choose a layout, and click the top left tile of a block that is drawn in "
                        "it. Its tiles get their labels. The right button takes a block off.")) {
        layouts_->addItems(layoutNames());
        addField(*form_, Text::tr("Layout"), layouts_);
        addField(*form_, Text::tr("Inside is"), inside_);
        addField(*form_, Text::tr("Outside is"), outside_);
        form_->addRow(dialogButton(Text::tr("Find a Block"), [this] { lay(blockAt({}), true); }));
        form_->addRow(blocks_);
    }

    void point(const SheetView::Pointer& pointer) override {
        if (!pointer.isPress) return;
        if (!pointer.erases) return lay(blockAt(pointer.cell), false);
        session_.edit([cell = pointer.cell](Recipe& recipe) {
            std::erase_if(recipe.blocks, [&](const LayoutBlock& block) {
                return block.layout->size.contains(cell - block.origin);
            });
        });
    }

private:
    LayoutBlock blockAt(Point origin) const {
        return {&allLayouts()[layouts_->currentIndex()], origin,
                char(firstMark + inside_->currentIndex()),
                char(firstMark + outside_->currentIndex())};
    }

    void lay(LayoutBlock block, bool isSought) {
        session_.editInBackground([=](Recipe& recipe, Job& job) {
            const SheetPicture sheet(recipe.sheets.front(), 0, job);
            LayoutBlock laid = block;
            if (isSought) {
                const SheetRequest guess =
                    likelyRequest(sheet.packed(), sheet.files().front(), sheet.tileSize());
                if (!joinsWell(cutSheet(sheet.packed(), guess)))
                    throw InputError(
                        {sheet.files().front()},
                        Text::tr("No block of this sheet joins up in a known layout."),
                        Text::tr("Lay one by hand, or use borders, labels or an example."));
                laid.layout = guess.layout;
                laid.origin = guess.origin;
            }
            addBlock(recipe, sheet, laid);
        });
    }

    void showSession() override {
        QStringList lines;
        for (const LayoutBlock& block : session_.recipe().blocks)
            lines << Text::tr("%1 at %2").arg(nameOf(*block.layout), labelOf(block.origin));
        if (!lines.isEmpty() && lines.join(u'\n') != blocks_->text())
            layouts_->setCurrentText(nameOf(*session_.recipe().blocks.back().layout));
        blocks_->setText(lines.join(u'\n'));
    }

    QComboBox* layouts_ = control<QComboBox>("layout", {});
    QComboBox* inside_ = markBox("inside", 'B');
    QComboBox* outside_ = markBox("outside", 'A');
    QLabel* blocks_ = wrappedLabel();
};

}  // namespace

Page* layoutPage(TilesetEditSession& session) {
    return new LayoutPage(session);
}

}  // namespace tilewave
