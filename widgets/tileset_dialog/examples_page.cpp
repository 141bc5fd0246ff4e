// Maps to learn from: cut from screenshots, or taken from the editor.
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

#include "core/text/text.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/form.h"
#include "widgets/tileset_dialog/page.h"

namespace tilewave {
namespace {

class ExamplesPage final : public Page {
public:
    ExamplesPage(TilesetEditSession& session, const NamedMap& map)
        : Page(session,
               Text::tr("Show how the tiles go together, with a picture of a map or with the map "
                        "that is open. Examples add up, and a tile's weight is how often it "
                        "occurs. To draw an example in layers, press Paint a Map with It.")) {
        QWidget* fromMap = dialogButton(Text::tr("The Map"), [this, map] { add(map); });
        fromMap->setEnabled(!map.cells.values().empty());
        form_->addRow(rowOf(
            {dialogButton(Text::tr("Screenshot…"), [this] { askForScreenshot(); }), fromMap}));
        addField(*form_, Text::tr("Example"),
                 rowOf({examples_, dialogButton(Text::tr("Remove"), [this] { remove(); })}));

        size_->setRange(byPatches, maxPatternSize);
        size_->setSpecialValueText(Text::tr("Patches"));
        addField(*form_, Text::tr("Pattern size"), size_);

        connect(size_, &QSpinBox::valueChanged, this, [this](int size) {
            if (!isShowing()) session_.edit([size](Recipe& recipe) { recipe.patternSize = size; });
        });
    }

private:
    /// Turns border matching off when the first example is added, since borders would allow far
    /// more than the example shows.
    static void beginLearning(Recipe& recipe) {
        if (recipe.examples.empty()) recipe.matchesBorders = false;
    }

    void add(const NamedMap& example) {
        session_.edit([example](Recipe& recipe) {
            beginLearning(recipe);
            recipe.examples.push_back(example);
        });
    }

    void askForScreenshot() {
        askToOpen(this, Text::tr("Open a Picture of a Map"), pictureFilter(),
                  [this](const QString& path) {
                      session_.editInBackground([path](Recipe& recipe, Job& job) {
                          beginLearning(recipe);
                          addScreenshot(recipe, {path}, job);
                      });
                  });
    }

    void remove() {
        session_.edit([number = examples_->currentIndex()](Recipe& recipe) {
            if (number >= 0 && number < std::ssize(recipe.examples))
                recipe.examples.erase(recipe.examples.begin() + number);
        });
    }

    void showSession() override {
        const std::vector<NamedMap>& examples = session_.recipe().examples;
        if (std::size_t(examples_->count()) != examples.size()) {
            examples_->clear();
            for (const NamedMap& example : examples)
                examples_->addItem(QStringLiteral("%1: %2 × %3")
                                       .arg(examples_->count() + 1)
                                       .arg(example.cells.width())
                                       .arg(example.cells.height()));
            examples_->setCurrentIndex(examples_->count() - 1);
        }
        size_->setValue(session_.recipe().patternSize);
    }

    QComboBox* examples_ = control<QComboBox>("examples", {});

    QSpinBox* size_ = sideBox("examplePattern",
                              Text::tr("At 1, the examples' pairs add to the other rules. Patches, "
                                       "and N x N patterns, take the place of those."));
};

}  // namespace

Page* examplesPage(TilesetEditSession& session, const NamedMap& map) {
    return new ExamplesPage(session, map);
}

}  // namespace tilewave
