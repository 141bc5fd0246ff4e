#include "core/explain/handouts/paper_board.h"

#include <QPainter>

#include "core/explain/handouts/handout_font.h"
#include "core/explain/lessons/ideas.h"
#include "core/explain/lessons/narration.h"

namespace tilewave {
namespace {

constexpr int edgeRoom = 34;
constexpr int mostPaperCells = 6;  // each way
constexpr QRgb paperShade = 0xdddddd;

bool goesByLetters(const Source& source) {
    const Model& model = source.model;
    return model.window == 1 && model.tiles.size() <= 26 &&
           (model.terrain || source.art->tileSize() == 1);
}

/// Such art is printed as a negative, which is clearer and saves ink.
bool isMostlyDark(const Source& source) {
    constexpr std::size_t dark = 85;
    std::size_t sum = 0;
    for (std::size_t i = 0; i < source.model.tiles.size(); ++i)
        sum += qGray(source.art->colour(tileAt(i)));
    return sum < dark * source.model.tiles.size();
}

QString letterOf(StateId state) {
    return QChar(char16_t(u'A' + index(state)));
}

void writeIn(QPainter& painter, const QRect& box, const QString& text, int pixels,
             bool isBold = false) {
    painter.setFont(handoutFont(pixels, isBold));
    painter.drawText(box, Qt::AlignCenter, text);
}

/// Draws the lines and numbers of a block of cells, and lets `drawCell` fill each. Returns the
/// height.
template <typename DrawCell>
int drawPaperGrid(QPainter& painter, const QRect& cells, int side, const DrawCell& drawCell) {
    forEachPoint({cells.width(), cells.height()}, [&](Point step) {
        const QRect box(edgeRoom + step.x * side, edgeRoom + step.y * side, side, side);
        const Point cell = step + Point{cells.x(), cells.y()};
        painter.setPen(QPen(Qt::black, 1));
        if (step.y == 0)
            writeIn(painter, {box.x(), 0, side, edgeRoom}, QString::number(cell.x), 19);
        if (step.x == 0)
            writeIn(painter, {0, box.y(), edgeRoom, side}, QString::number(cell.y), 19);
        drawCell(cell, box);
        painter.setPen(QPen(Qt::black, 1));
        painter.drawRect(box);
    });
    return edgeRoom + cells.height() * side;
}

/// Each option, or their number if they are too many.
void drawPaperOptions(QPainter& painter, const Source& source, const QRect& box,
                      StateView options) {
    const std::vector<StateId> states = listOf(options);
    if (states.size() > mostMarkable)
        return writeIn(painter, box, QString::number(states.size()), 30);
    const bool isDecided = states.size() == 1;
    if (isDecided) painter.fillRect(box, QColor(paperShade));
    const int count = int(states.size());
    const int columns = std::max(1, int(std::ceil(std::sqrt(count))));
    const int pitch = (box.width() - 12) / columns;
    const QPoint first =
        box.center() - QPoint(columns, (count + columns - 1) / columns) * pitch / 2;
    for (int i = 0; i < count; ++i) {
        const QRect place(first + QPoint(i % columns, i / columns) * pitch, QSize(pitch, pitch));
        if (goesByLetters(source))
            writeIn(painter, place, letterOf(states[i]), isDecided ? 54 : std::min(24, pitch),
                    isDecided);
        else
            painter.drawImage(place.adjusted(2, 2, -1, -1),
                              paperPicturesOf(source)(states[i], 3 * pitch));
    }
}

}  // namespace

StatePictures paperPicturesOf(const Source& source) {
    return [&source, isNegative = !goesByLetters(source) && isMostlyDark(source)](StateId state,
                                                                                  int pixels) {
        QImage chip(pixels, pixels, QImage::Format_RGB32);
        chip.fill(Qt::white);
        QPainter painter(&chip);
        if (goesByLetters(source))
            writeIn(painter, chip.rect(), letterOf(state), pixels * 3 / 4, true);
        else
            painter.drawImage(chip.rect(), picturesOf(source)(state, pixels));
        painter.setCompositionMode(QPainter::CompositionMode_Difference);
        if (isNegative) painter.fillRect(chip.rect(), Qt::white);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter.setPen(QPen(Qt::black, pixels / 16.0));
        painter.drawRect(chip.rect());
        painter.end();
        return chip.convertToFormat(QImage::Format_Grayscale8);
    };
}

int drawPaperBoard(QPainter& painter, const Source& source, const Examiner& examiner,
                   bool showsAnswer) {
    const Replay& replay = examiner.board();
    const Exercise& exercise = examiner.exercise();
    const Extent size = replay.problem().lattice.extent;
    const Point asked = replay.pointOf(exercise.cell);
    // The answer's place in the block varies, so that the middle is no clue.
    const Point middle =
        exercise.kind == Task::Kind::Loses
            ? asked
            : asked + Point{int(exercise.position % 4) - 1, int(exercise.position % 3) - 1};
    const Point chosen =
        exercise.kind == Task::Kind::Loses ? replay.pointOf(exercise.choice.cell) : middle;
    const auto firstOn = [&](std::size_t axis) {
        const int first = std::clamp((middle[axis] + chosen[axis] + 1 - mostPaperCells) / 2,
                                     asked[axis] + 1 - mostPaperCells, asked[axis]);
        return std::clamp(first, 0, std::max(0, size[axis] - mostPaperCells));
    };
    const QRect cells = QRect(firstOn(0), firstOn(1), mostPaperCells, mostPaperCells) &
                        QRect(0, 0, size.width, size.height);
    const bool showsBits =
        exercise.kind == Task::Kind::Next && replay.problem().order == CellOrder::Entropy;
    return drawPaperGrid(
        painter, cells, (paperBoardSide - edgeRoom) / mostPaperCells,
        [&](Point at, const QRect& box) {
            const Cell cell = size.cellAt({at.x, at.y, asked.z});
            if (showsBits && countStates(replay.cells().at(cell)) > 1)
                writeIn(painter, box, bitsText(replay.cells().entropyAt(cell)), 26);
            else
                drawPaperOptions(painter, source, box, replay.cells().at(cell));
            const bool isFramed =
                exercise.kind == Task::Kind::Loses
                    ? cell == exercise.cell
                    : showsAnswer && std::ranges::binary_search(exercise.tied, cell);
            painter.setPen(QPen(Qt::black, 5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            if (isFramed) painter.drawRect(box.adjusted(2, 2, -2, -2));
        });
}

int drawPaperLand(QPainter& painter, const Region& land, Numbering numbering) {
    const Extent size = land.extent();
    const auto isLand = [&](Point cell) { return size.contains(cell) && land.at(cell); };
    return drawPaperGrid(
        painter, {0, 0, size.width, size.height}, (paperBoardSide - edgeRoom) / size.width,
        [&](Point cell, const QRect& box) {
            if (!isLand(cell)) return;
            painter.fillRect(box, QColor(paperShade));
            if (numbering != Numbering::None)
                writeIn(painter, box,
                        QString::number(numberOf(ringAt(cell, isLand), MaskKind::Blob, numbering)),
                        28, true);
        });
}

}  // namespace tilewave
