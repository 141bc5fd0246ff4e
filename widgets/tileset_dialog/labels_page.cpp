// Marks painted on sides and corners, and pairs of different marks that fit.
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

#include "core/text/text.h"
#include "widgets/controls/form.h"
#include "widgets/tileset_dialog/page.h"

namespace tilewave {
namespace {

class LabelsPage final : public Page {
public:
    explicit LabelsPage(TilesetEditSession& session)
        : Page(session,
               Text::tr("Paint a letter on a tile's sides and corners; its middle takes all eight, "
                        "and the right button erases. Two sides fit where all their letters meet "
                        "their like. Give a lopsided side different corners. A hexagon has one "
                        "letter on each of its six sides.")) {
        addField(*form_, Text::tr("Paint with"), ink_);
        form_->addRow(
            wrappedLabel(u'\n' + Text::tr("A special pair lets two different letters fit:")));
        form_->addRow(rowOf(
            {first_, second_, dialogButton(Text::tr("Add or Remove"), [this] { togglePair(); })}));
        form_->addRow(pairs_);
    }

    void point(const SheetView::Pointer& pointer) override {
        const std::string name = session_.sheet()->nameAt(pointer.cell);
        const bool isMiddle = pointer.ninth == Point{1, 1};
        const char mark = pointer.erases ? noMark : char(firstMark + ink_->currentIndex());
        const auto paint = [=, this](Recipe& recipe) {
            if (name.empty() || (isMiddle && !pointer.isPress)) return;
            const TileNote* note = recipe.find(name);
            const Marks before = session_.tiles().marksOf(note != nullptr ? *note : TileNote{name});
            Marks marks = before;
            if (isMiddle) marks.fill(mark);
            if (recipe.sheets.front().shape == GridKind::Hex) marks.front() = marks.back() = noMark;
            marks[pointer.ninth.y * 3 + pointer.ninth.x] = isMiddle ? noMark : mark;
            if (marks == before) return;
            recipe.noteOn(name).marks = marks;
            recipe.noteOn(name).isUsed = true;
        };
        session_.edit(paint, !pointer.isPress);
    }

private:
    void togglePair() {
        const char a = char(firstMark + first_->currentIndex());
        const char b = char(firstMark + second_->currentIndex());
        session_.edit([a, b](Recipe& recipe) {
            if (a != b && recipe.specialPairs.erase(std::minmax(a, b)) == 0)
                recipe.specialPairs.insert(std::minmax(a, b));
        });
    }

    void showSession() override {
        QStringList pairs;
        for (const auto& [a, b] : session_.recipe().specialPairs)
            pairs << QStringLiteral("%1 ↔ %2").arg(QChar(a), QChar(b));
        pairs_->setText(pairs.join(u",  "));
    }

    QComboBox* ink_ = markBox("mark", 'A');
    QComboBox* first_ = markBox("firstMark", 'A');
    QComboBox* second_ = markBox("secondMark", 'B');
    QLabel* pairs_ = wrappedLabel();
};

}  // namespace

Page* labelsPage(TilesetEditSession& session) {
    return new LabelsPage(session);
}

}  // namespace tilewave
