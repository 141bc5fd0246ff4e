// How the picture is cut, which of its tiles are used, and which may be turned or mirrored.
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSet>
#include <QSpinBox>

#include "core/files/input_file.h"
#include "core/files/pixels.h"
#include "core/files/size_limits.h"
#include "core/sources/sheets/grid_guess.h"
#include "core/sources/sheets/shaped_tiles.h"
#include "core/text/text.h"
#include "widgets/controls/form.h"
#include "widgets/tileset_dialog/page.h"

namespace tilewave {
namespace {

class TilesPage final : public Page {
public:
    explicit TilesPage(TilesetEditSession& session)
        : Page(
              session,
              Text::tr("Check that the grid fits the tiles. Then drag over those that you want.")) {
        createCutting();
        createChoosing();
    }

private:
    void createCutting() {
        use_->addItems({Text::tr("A tile sheet"), Text::tr("A picture of a map")});
        shape_->addItems({Text::tr("Squares"), Text::tr("Hexagons"), Text::tr("Diamonds")});
        for (QSpinBox* side : {size_, height_}) side->setRange(1, maxCellPixels);
        for (QSpinBox* gutter : {margin_, spacing_}) gutter->setRange(0, maxGutter);
        hasKey_->setText(Text::tr("Transparent:"));
        addField(*form_, Text::tr("This is"), use_);
        addField(*form_, Text::tr("Tiles are"), shape_);
        addField(*form_, Text::tr("Tile size"), size_);
        addField(*form_, Text::tr("Height"), height_);
        addField(*form_, Text::tr("Margin"), margin_);
        addField(*form_, Text::tr("Spacing"), spacing_);
        keyButton_ = dialogButton({}, [this] { askForKey(); });
        addField(*form_, Text::tr("Colour key"), rowOf({hasKey_, keyButton_}));
        connect(use_, &QComboBox::activated, this, [this] { cutAgain(); });
        connect(shape_, &QComboBox::activated, this, [this] { guessAgain(); });
        for (QSpinBox* box : {size_, height_, margin_, spacing_})
            connect(box, &QSpinBox::valueChanged, this, [this] { cutAgain(); });
        connect(hasKey_, &QCheckBox::clicked, this, [this] { applyKey(); });
    }

    void createChoosing() {
        form_->addRow(count_);
        const auto use = [this](bool isUsed) {
            return [this, isUsed] { apply(&TileNote::isUsed, isUsed); };
        };
        form_->addRow(rowOf(
            {dialogButton(Text::tr("Use"), use(true)), dialogButton(Text::tr("Skip"), use(false)),
             dialogButton(Text::tr("Use Only These"), [this] { useOnlyChosen(); })}));
        turns_->setText(Text::tr("May be turned"));
        mirrors_->setText(Text::tr("May be mirrored"));
        form_->addRow(rowOf({turns_, mirrors_}));
        hasEmpty_->setText(Text::tr("Add an empty tile, such as a sky"));
        form_->addRow(hasEmpty_);
        connect(hasEmpty_, &QCheckBox::clicked, this, [this](bool on) {
            session_.edit([on](Recipe& recipe) { recipe.noteOn(emptyTileName).isUsed = on; });
        });
        connect(turns_, &QCheckBox::clicked, this,
                [this](bool on) { apply(&TileNote::turns, on); });
        connect(mirrors_, &QCheckBox::clicked, this,
                [this](bool on) { apply(&TileNote::mirrors, on); });
    }

    /// The tiles that the controls act on: the selected ones, or else all that are in use.
    std::set<std::string> chosen(const std::set<std::string>& selection) const {
        std::set<std::string> names = selection;
        for (const TileNote& note : session_.recipe().tiles)
            if (note.isUsed && note.name != emptyTileName && selection.empty())
                names.insert(note.name);
        return names;
    }

    /// Keeps one of each group of identical tiles, preferring one that is already in use.
    std::vector<std::string> withoutRepeats(const std::set<std::string>& names) const {
        std::vector<std::string> kept(names.begin(), names.end());
        std::ranges::stable_partition(kept, [this](const std::string& name) {
            const TileNote* note = session_.recipe().find(name);
            return note != nullptr && note->isUsed;
        });
        QSet<QByteArray> seen;
        std::erase_if(kept, [&](const std::string& name) {
            const qsizetype before = seen.size();
            return (seen << bytesOf(session_.tiles().pictureOf(name))).size() == before;
        });
        return kept;
    }

    void apply(bool TileNote::* flag, bool value) {
        session_.edit([=, this, selection = session_.selection()](Recipe& recipe) {
            for (const std::string& name : chosen(selection)) recipe.noteOn(name).*flag = value;
        });
    }

    void useOnlyChosen() {
        session_.edit([names = withoutRepeats(chosen(session_.selection()))](Recipe& recipe) {
            for (TileNote& note : recipe.tiles)
                note.isUsed = note.isUsed && note.name == emptyTileName;
            for (const std::string& name : names) recipe.noteOn(name).isUsed = true;
        });
    }

    /// Cuts the sheet along the grid in the controls. That gives other tiles, so the recipe starts
    /// afresh.
    void cutAgain() {
        if (isShowing()) return;
        session_.editInBackground([size = size_->value(), margin = margin_->value(),
                                   spacing = spacing_->value(), height = height_->value(),
                                   isMap = use_->currentIndex() == 1](Recipe& recipe, Job& job) {
            const SheetCut& former = recipe.sheets.front();
            const SheetCut cut{former.path,
                               size,
                               margin,
                               spacing,
                               former.key,
                               former.shape,
                               former.shape == GridKind::Square ? 0 : height};
            recipe = (isMap ? recipeOfScreenshot : recipeOfSheet)(cut, job);
        });
    }

    void guessAgain() {
        session_.editInBackground([shape = shapes[shape_->currentIndex()]](Recipe& recipe,
                                                                           Job& job) {
            const QString path = recipe.sheets.front().path;
            const QImage picture = readPicture(path);
            recipe = recipeOfSheet(shape == GridKind::Square
                                       ? likelyCut(picture, path)
                                       : likelyShapedCut(picture, {.path = path, .shape = shape}),
                                   job);
        });
    }

    void askForKey() {
        auto* dialog = new QColorDialog(QColor(key_), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
            key_ = colour.rgb();
            hasKey_->setChecked(true);
            applyKey();
        });
        dialog->open();
    }

    void applyKey() {
        const auto key = hasKey_->isChecked() ? std::optional(key_) : std::nullopt;
        session_.edit([key](Recipe& recipe) { recipe.sheets.front().key = key; });
    }

    void showSession() override {
        const Recipe& recipe = session_.recipe();
        const SheetCut& cut = recipe.sheets.front();
        if (session_.isSettled())
            for (const auto& [box, value] : {std::pair(size_, cut.tileSize),
                                             {height_, cut.box().height()},
                                             {margin_, cut.margin},
                                             {spacing_, cut.spacing}})
                box->setValue(value);
        for (QWidget* field : std::array<QWidget*, 5>{use_, shape_, size_, margin_, spacing_})
            form_->setRowVisible(field, !QFileInfo(cut.path).isDir());
        form_->setRowVisible(height_, cut.shape != GridKind::Square);
        shape_->setCurrentIndex(int(std::ranges::find(shapes, cut.shape) - shapes.begin()));
        key_ = cut.key.value_or(key_);
        hasKey_->setChecked(cut.key.has_value());
        hasEmpty_->setChecked(recipe.usesEmptyTile());
        keyButton_->setText(QColor(key_).name());

        const std::set<std::string> names = chosen(session_.selection());
        const auto countOf = [&](bool TileNote::* flag) {
            return std::size_t(std::ranges::count_if(recipe.tiles, [&](const TileNote& note) {
                return note.*flag && names.contains(note.name);
            }));
        };
        turns_->setChecked(!names.empty() && countOf(&TileNote::turns) == names.size());
        mirrors_->setChecked(!names.empty() && countOf(&TileNote::mirrors) == names.size());
        count_->setText(u'\n' + (session_.selection().empty()
                                     ? Text::tr("All the tiles in use (%1):")
                                     : Text::tr("The selected tiles (%1):"))
                                    .arg(names.size()));
    }

    static constexpr std::array shapes = {GridKind::Square, GridKind::Hex, GridKind::Isometric};

    QComboBox* shape_ = control<QComboBox>(
        "tileShape",
        Text::tr("A hexagon is flat if its box is wider than it is high, and otherwise pointy."));
    QSpinBox* height_ =
        sideBox("tileHeight", Text::tr("The height of a hexagon or a diamond, in pixels"));
    QComboBox* use_ = control<QComboBox>("use", {});
    QSpinBox* size_ = sideBox("tileSize", Text::tr("A tile's width and height, in pixels"));
    QSpinBox* margin_ = sideBox("margin", Text::tr("Pixels before the first tile"));
    QSpinBox* spacing_ = sideBox("spacing", Text::tr("Pixels between tiles"));
    QCheckBox* hasKey_ = control<QCheckBox>("hasKey", {});
    QPushButton* keyButton_ = nullptr;
    QRgb key_ = 0xffff00ff;
    QLabel* count_ = wrappedLabel();
    QCheckBox* hasEmpty_ = control<QCheckBox>(
        "hasEmpty", Text::tr("The empty cells of examples then count as this tile."));
    QCheckBox* turns_ =
        control<QCheckBox>("turns", Text::tr("Turns that look the same are left out."));
    QCheckBox* mirrors_ =
        control<QCheckBox>("mirrors", Text::tr("Turns that look the same are left out."));
};

}  // namespace

Page* tilesPage(TilesetEditSession& session) {
    return new TilesPage(session);
}

}  // namespace tilewave
